import { expect, test } from "vitest";
import { dice, randomStage, SOAK } from "../../test/support/chance.js";
import { player } from "../../test/support/player.js";
import { DIRECTIONS } from "../engine/grid.js";
import { formatShareCode, parseShareCode } from "../formats/share/share-code.js";
import { screenAt } from "./addresses.js";

const KEYS = [...DIRECTIONS, ..."wasdprvcgbfmq[]5", "enter", "enter", "space", "escape", "home", "end"];

test("random commands, waits, Backs and reloads break no screen, and damage nothing", {
  timeout: 900_000,
}, () => {
  const chance = dice(7);
  const { below, pick } = chance;
  const seen = new Set();
  const share = (shared) => expect(parseShareCode(formatShareCode(shared)).stage).toBeDefined();
  const host = { canQuit: false, hasSound: true, share, edit() {}, openFile() {} };
  let me = player({ host, settings: { tickMs: 90 } });
  for (let count = 0; count < 3; count++) me.app.myStages.add(randomStage(chance, true).design);
  me.app.myStages.add({ ...randomStage(chance).design, rows: Array(5).fill("#####") });
  me.app.myStages.keepOpened([randomStage(chance).design, randomStage(chance, true).design]);

  const reload = () => {
    me.send({ type: "interrupt" });
    const addresses = me.app.trail.slice(1).map(({ address }) => address ?? "");
    me = player({ host, storage: me.storage });
    for (const address of addresses) {
      const screen = screenAt(me.app, address, me.app.trail.at(-1));
      if (screen) me.app.push(screen, 0);
    }
  };
  // From the end as often as from anywhere, since a gallery's own stages and actions come last.
  const anyRow = ({ length }) => pick([below(length + 1), Math.max(0, length - 1 - below(12))]);
  const deeds = [
    ...Array(8).fill(() => me.send({ type: "key", key: pick(KEYS), repeat: below(9) === 0 })),
    ...Array(4).fill(() =>
      me.send({
        type: pick(["row", "focus"]),
        row: anyRow(me.screen.rows ?? []),
        change: pick([undefined, undefined, 1, -1]),
      }),
    ),
    ...Array(3).fill(() => me.wait(pick([100, 700, 5000]))),
    () => me.screen.kind !== "game" && me.press("v"),
    () => me.send({ type: "steer", person: below(2), direction: pick(DIRECTIONS) }),
    () => me.send({ type: "text", text: pick([null, " ", "뱀 \x1b[31m<b>"]) }),
    () => me.send(pick([{ type: "interrupt" }, { type: "reload" }, { type: "seek", tick: below(99) }])),
    () => below(3) === 0 && me.app.backTo(1 + below(me.app.trail.length), 0),
    () => below(6) === 0 && reload(),
  ];
  for (let count = 0; count < 4000 * SOAK; count++) {
    pick(deeds)();
    const { screen, notices } = me.app.view();
    seen.add(me.app.trail.at(-1).constructor.name);
    if (screen.kind === "game") expect(screen.board.snakes.length).toBeGreaterThan(0);
    expect(notices.filter(({ damagedFile }) => damagedFile)).toEqual([]);
  }
  expect([...seen]).toEqual(
    expect.arrayContaining([
      "GalleryScreen",
      "StageScreen",
      "DailyScreen",
      "MatchScreen",
      "WatchScreen",
      "PlayScreen",
    ]),
  );
});
