import { FLOOR } from "../engine/stage/board.js";
import { GATE, ITEMS, MIN_LENGTH, PLATE } from "../engine/stage/design.js";
import { CLEAR, DEATH, graphOf, MOVES, type PositionGraph } from "../solver/position-graph.js";
import { cellsWith, headingOf, isDoor, isOpen, type Layout, OUTSIDE, sidesOf } from "./layout.js";

/*
 * The search judges thousands of boards for one puzzle, and the engine's tick is too slow for grade 5. This is a
 * second copy of the rules, for the generator's own boards only, which keeps a position in a few bytes. A property test
 * holds its graph equal to the engine's, and the engine still judges every puzzle that is given out.
 */

export const MOST_PACKED_POSITIONS = 20_000;
/** The items that are left are the bits of one number. */
const MOST_ITEMS = 30;
const MOST_LENGTH = 40;
const MOST_CELLS = 256;
/** The hash table's size is a power of two. */
const SLOT_BITS = 15;

// These arrays are indexed by position, and are reused for every board. A new position is built in the slot after the
// last one.
const ROOM = MOST_PACKED_POSITIONS + MOVES + 1;
const bodies = new Uint8Array(ROOM * MOST_LENGTH);
const lengths = new Uint8Array(ROOM);
const itemsLeft = new Int32Array(ROOM);
/** The heading, plus `MOVES` for each tick of the doors' clock. */
const states = new Uint8Array(ROOM);
/** An open-addressed hash table. It stores each position's number plus one, so that 0 means an empty slot. */
const slots = new Uint16Array(1 << SLOT_BITS);

// These arrays are indexed by cell.
const itemBits = new Int32Array(MOST_CELLS);
const lengthChanges = new Int8Array(MOST_CELLS);
/** 1 for an `A` door, 2 for a `B` door, and otherwise 0. */
const doors = new Uint8Array(MOST_CELLS);
const plates = new Uint8Array(MOST_CELLS);
// These arrays are indexed by cell and move. They hold where the head lands, and its heading there.
const targets = new Int16Array(MOST_CELLS * MOVES);
const headings = new Uint8Array(MOST_CELLS * MOVES);

/** The same graph as `positionGraph` gives for the layout's stage. Null if it is too large, or the layout is no stage. */
export function packedGraph(layout: Layout, most: number): PositionGraph | null {
  const items = readCells(layout);
  if (!items || !readMoves(layout)) return null;
  const hasPlates = layout.cells.includes(PLATE);
  const period = !hasPlates && layout.cells.some(isDoor) ? layout.doorPeriod : 0;
  slots.fill(0);
  bodies.set(layout.snake);
  [lengths[0], itemsLeft[0], states[0]] = [layout.snake.length, items.all, headingOf(layout)];
  numberOf(0);

  const next: number[] = [];
  let size = 1;
  for (let position = 0; position < size; position++) {
    const body = position * MOST_LENGTH;
    const length = lengths[position] as number;
    const heading = (states[position] as number) % MOVES;
    const phase = ((states[position] as number) - heading) / MOVES;
    const isBOpen = hasPlates ? pressesPlate(body, length) : period > 0 && phase >= period;
    for (let move = 0; move < MOVES; move++) {
      const way = MOVES * (bodies[body] as number) + move;
      const target = targets[way] as number;
      const isReversal = move === (heading + 2) % MOVES;
      if (
        isReversal ||
        target === OUTSIDE ||
        doors[target] === (isBOpen ? 1 : 2) ||
        hits(target, body, length)
      ) {
        next.push(DEATH);
        continue;
      }
      const bite = (itemsLeft[position] as number) & (itemBits[target] as number);
      const left = (itemsLeft[position] as number) ^ bite;
      const newLength = length + (bite === 0 ? 0 : (lengthChanges[target] as number));
      if (newLength < MIN_LENGTH || (left & items.wanted) === 0) {
        next.push(newLength < MIN_LENGTH ? DEATH : CLEAR);
        continue;
      }
      const newBody = size * MOST_LENGTH;
      bodies[newBody] = target;
      for (let at = 1; at < newLength; at++) bodies[newBody + at] = bodies[body + at - 1] as number;
      lengths[size] = newLength;
      itemsLeft[size] = left;
      states[size] = (headings[way] as number) + (period > 0 ? MOVES * ((phase + 1) % (2 * period)) : 0);
      const number = numberOf(size);
      next.push(number);
      if (number === size) size++;
    }
    if (size > most) return null;
  }
  return graphOf(next);
}

/** Gives the bits of all the items, and of those that the mission asks for. Null if there are too many. */
function readCells({ frame: { kind }, cells, snake }: Layout): { all: number; wanted: number } | null {
  let [count, all, wanted] = [0, 0, 0];
  for (let cell = 0; cell < cells.length; cell++) {
    const symbol = cells[cell];
    const isFood =
      symbol === ITEMS.growth || (kind.food === "everywhere" && symbol === FLOOR && !snake.includes(cell));
    const bit = isFood || symbol === ITEMS.poison ? 1 << count++ : 0;
    itemBits[cell] = bit;
    lengthChanges[cell] = isFood ? 1 : -1;
    doors[cell] = symbol === "A" ? 1 : symbol === "B" ? 2 : 0;
    plates[cell] = Number(symbol === PLATE);
    all |= bit;
    if (isFood || !kind.poisonIsOptional) wanted |= bit;
  }
  return count > MOST_ITEMS || count + snake.length > MOST_LENGTH ? null : { all, wanted };
}

/** Fills `targets` and `headings`. Returns false if a gate has no exit side. */
function readMoves(layout: Layout): boolean {
  const { frame, cells } = layout;
  const gates = cellsWith(layout, GATE);
  const isExit = (cell: number): boolean => isOpen(cells[cell]) && !isDoor(cells[cell]);
  if (!gates.every((gate) => sidesOf(frame, gate).some(isExit))) return false;
  for (let cell = 0; cell < cells.length; cell++) {
    if (!isOpen(cells[cell])) continue;
    for (let move = 0; move < MOVES; move++) {
      let target = sidesOf(frame, cell)[move] as number;
      let heading = move;
      if (cells[target] === GATE) {
        const sides = sidesOf(frame, gates[target === gates[0] ? 1 : 0] as number);
        // The order is straight on, clockwise, anticlockwise and back.
        const turn = [0, 1, 3, 2].find((each) => isExit(sides[(move + each) % MOVES] as number));
        heading = (move + (turn as number)) % MOVES;
        target = sides[heading] as number;
      }
      targets[MOVES * cell + move] = isOpen(cells[target]) ? target : OUTSIDE;
      headings[MOVES * cell + move] = heading;
    }
  }
  return true;
}

function pressesPlate(body: number, length: number): boolean {
  for (let at = body; at < body + length; at++) if (plates[bodies[at] as number] === 1) return true;
  return false;
}

/** Whether the cell is part of the body. The tail does not count, since it moves away. */
function hits(cell: number, body: number, length: number): boolean {
  for (let at = body; at < body + length - 1; at++) if (bodies[at] === cell) return true;
  return false;
}

/**
 * Returns the number of an earlier position that equals this one. If there is none, it adds this one to the table and
 * returns its own number.
 */
function numberOf(position: number): number {
  const body = position * MOST_LENGTH;
  let hash = Math.imul(itemsLeft[position] as number, 0x85ebca6b) ^ ((states[position] as number) << 8);
  for (let at = body; at < body + (lengths[position] as number); at++)
    hash = Math.imul(hash ^ (bodies[at] as number), 0x9e3779b1);
  for (let slot = hash >>> (32 - SLOT_BITS); ; slot = (slot + 1) & (slots.length - 1)) {
    if (slots[slot] === 0) slots[slot] = position + 1;
    const known = (slots[slot] as number) - 1;
    if (known === position || areEqual(known, position)) return known;
  }
}

/** The lengths need no comparison: if the same items are left, the snakes are equally long. */
function areEqual(one: number, other: number): boolean {
  if (itemsLeft[one] !== itemsLeft[other] || states[one] !== states[other]) return false;
  for (let at = 0; at < (lengths[one] as number); at++)
    if (bodies[one * MOST_LENGTH + at] !== bodies[other * MOST_LENGTH + at]) return false;
  return true;
}
