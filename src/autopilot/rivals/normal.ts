import { openness } from "./racer.js";
import { COLLISION, type Style, TRAP } from "./style.js";

/** The ticks that it takes to notice a new item or gate, as a quick player does. */
const REACTION = 2;

/** Takes the shortest way to whatever it needs, with room to go on, and gives way to every other head. */
export const normal: Style = ({ me, others, best }) => {
  const noticed = me.targets.filter(({ age }) => age >= REACTION);
  return best(
    (option) =>
      -TRAP * me.trapRisk(option) -
      COLLISION * Number(others.some((other) => other.mayHold(option.cell))) -
      me.soonest(noticed, [option]) +
      openness(option) / 10 +
      (option.direction === me.snake.heading ? 0.1 : 0),
  );
};
