// A command line that was written for release 1.0.0 keeps its exit status and its JSON, which may only gain keys.
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, run, scratch } from "../support/command.js";
import { FROZEN } from "../support/frozen.js";

const released = JSON.parse(readFileSync(`${FROZEN}/commands-1.json`, "utf8"));

/** Lists may grow, and messages and the autopilot's figures may improve. */
function atLeast(value, key) {
  if (["message", "medianTicks", "bestLength"].includes(key) && value !== null) return expect.anything();
  if (key === "errors") return value.map(() => expect.any(String));
  if (Array.isArray(value)) return value.length > 0 ? expect.arrayContaining(value.map(atLeast)) : [];
  if (typeof value !== "object" || value === null) return value;
  return expect.objectContaining(
    Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, atLeast(inner, name)])),
  );
}

test.each(released.map((each) => [each.args.join(" "), each]))("%s", (_, { args, status, json }) => {
  const today = run(args);
  expect([today.status, json && JSON.parse(today.stdout)]).toEqual([status, atLeast(json)]);
});

test("a file or folder keeps its meaning when a later release takes its name", () => {
  const cwd = scratch();
  mkdirSync(join(cwd, "adventure"));
  for (const file of ["arena", "classic", "adventure/1"])
    copyFileSync(`${FROZEN}/stage-1.toml`, join(cwd, file));
  const nameOf = (target) =>
    jsonLines(run(["sim", target, "--moves", "U", "--json"], { cwd }).stdout)[0].stage.name;
  expect(["arena", "adventure", "adventure/1", "adventure/2", "classic"].map(nameOf)).toEqual([
    "Yard",
    "Yard",
    "Yard",
    "Feast",
    "Open field",
  ]);
});
