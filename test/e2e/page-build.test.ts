import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sizesOf } from "../support/site.js";

const read = (name, encoding) => readFileSync(`dist/web/${name}`, encoding);
const scripts = readdirSync("dist/web").filter((name) => name.endsWith(".js"));

test("the first load is at most 100 KB gzipped, and all of the page 150 KB", () => {
  const { first, all } = sizesOf("dist/web");
  expect.soft(first).toBeLessThanOrEqual(100_000);
  expect.soft(all).toBeLessThanOrEqual(150_000);
});

test("no script has a lookbehind, which Safari before 16.4 throws on", () => {
  expect(scripts.length).toBeGreaterThan(1);
  expect(scripts.flatMap((name) => read(name, "utf8").match(/.{0,30}\(\?<[=!].{0,30}/g) ?? [])).toEqual([]);
});

test("the manifest's icons are PNGs of the sizes that it gives", () => {
  const icons = JSON.parse(read("manifest.webmanifest")).icons.filter(({ type }) => type === "image/png");
  const sizes = icons.map(({ src }) => `${read(src).readUInt32BE(16)}x${read(src).readUInt32BE(20)}`);
  expect(sizes).toEqual(icons.map((icon) => icon.sizes));
  expect(sizes).toEqual(["192x192", "512x512"]);
});
