import { expect, test } from "vitest";
import { stageOf } from "../../../test/support/pictures.js";
import { player } from "../../../test/support/player.js";
import { textOf } from "../../../test/support/screen.js";
import { SPEEDS } from "../../formats/replay/speed.js";

const offersSpeed = (me) => me.screen.actions.some(({ keys }) => keys[0] === "f");

function afterFirstClear(me = player()) {
  me.go("main");
  me.playWell();
  me.wait(500);
  return me;
}

test("a new player's Play opens the course, and a player of Classic goes on there", () => {
  const me = player();
  expect(me.row("main").value.en).toBe("Course 1/14");
  me.app.preferences.change({ campaign: "classic", progress: { classic: 1 } });
  expect(player({ storage: me.storage }).row("main").value.en).toBe("Classic 2/4");
});

test("the first clear at the default speed offers the next, and one key goes on at it", () => {
  const me = afterFirstClear();
  expect(me.banner).toContain("Too slow? Try brisk speed.");
  expect(textOf(me)).toMatch(/f go faster.*q leave/);
  me.press("f");
  expect([me.screen.facts[0].en, me.screen.tickMs]).toEqual(["Course 2/14", SPEEDS.brisk]);
});

test("the offer is made once, and not to a player who has chosen a speed", () => {
  const { storage } = afterFirstClear();
  expect(offersSpeed(afterFirstClear(player({ storage })))).toBe(false);
  const quick = player();
  quick.choose("speed", 1);
  expect(offersSpeed(afterFirstClear(quick))).toBe(false);
});

test("expiry is explained until a game has shown it, and the ghost at the first race", () => {
  const me = player();
  me.go("main");
  expect(textOf(me)).toMatch(/\+3\[2 It vanishes after/);
  me.press("space");
  me.wait(10_000);
  me.press("enter");
  expect(me.screen.lessons).toEqual(["expiry"]);
  me.playWell();
  me.wait(500);
  me.press("g");
  expect(me.screen.lessons).toEqual(["ghost"]);
});

test.each([
  ["..A.B ..<oo ..... ..... .....", "doors"],
  ["P.A.B ..<oo ..... ..... .....", "plates"],
])("%s explains its %s", (picture, lesson) => {
  expect(player({ stages: [stageOf(picture)] }).screen.lessons).toContain(lesson);
});

test("the chosen look is the player's in a game, and changes places with a rival's in a match", () => {
  const me = player();
  me.go("settings", "snake");
  me.press("q", "v", "enter");
  expect(me.screen.match.players.map(({ name, look }) => `${name.en} ${look}`)).toEqual(["You 1", "Easy 0"]);
  const later = player({ storage: me.storage });
  later.go("main");
  expect(later.screen.board.snakes[0].look).toBe(1);
});
