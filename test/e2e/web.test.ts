import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../support/browser.js";
import { run, scratch } from "../support/command.js";

test("the server gives the game's files and nothing else, and a port in use is explained", async () => {
  const { address, stop } = await serve();
  onTestFinished(stop);
  const { hostname, port } = new URL(address);
  const statusOf = (path) =>
    new Promise((resolve) =>
      get({ hostname, port, path }, (response) => resolve(response.resume().statusCode)),
    );
  expect(hostname).toBe("127.0.0.1");
  for (const path of [
    "/../snakegame.cjs",
    "/%2e%2e/library.js",
    "/..%2f..%2fpackage.json",
    "/%",
    "/%00",
    "/constructor",
    "/__proto__",
  ]) {
    expect(await statusOf(path), path).toBe(404);
  }
  expect([await statusOf("/"), await statusOf("/game.js")]).toEqual([200, 200]);
  expect(run(["web", "--port", port])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/is in use/),
  });
});

test("--out writes at most 80 KB gzipped, again and again, but not over someone's own page", () => {
  const folder = join(scratch(), "site/game");
  for (const _ of [1, 2]) expect(run(["web", "--out", folder]).status).toBe(0);
  const sizes = readdirSync(folder).map((name) => gzipSync(readFileSync(join(folder, name))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(80_000);
  writeFileSync(join(folder, "index.html"), "my snakegame page");
  expect(run(["web", "--out", folder]).status).toBe(1);
  expect(readFileSync(join(folder, "index.html"), "utf8")).toBe("my snakegame page");
});
