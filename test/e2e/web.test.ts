import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { renderUnicodeCompact } from "uqr";
import { expect, onTestFinished, test } from "vitest";
import { parseStage } from "../../src/formats/stage/stage-file.js";
import { serve } from "../support/browser.js";
import { run, scratch, scratchFile } from "../support/command.js";
import { FROZEN } from "../support/frozen.js";
import { EASY, stageText } from "../support/stages.js";

async function serving(args, env) {
  const server = await serve(args, env);
  onTestFinished(server.stop);
  return server;
}

const stagesIn = (page) =>
  JSON.parse(/id="site-stages">([^<]*)<\/script>/.exec(page)[1]).map((text) => parseStage(text));

/** Gives the command these networks, and keeps it on loopback whatever it asks for. */
function pretendNetworks(...addresses) {
  const entries = ["127.0.0.1", ...addresses].map((address, index) => ({
    address,
    family: "IPv4",
    internal: !index,
  }));
  const script = `
    require("node:os").networkInterfaces = () => (${JSON.stringify({ all: entries })});
    const { prototype } = require("node:net").Server;
    const { listen } = prototype;
    prototype.listen = function (port, address, ready) {
      return listen.call(this, port, "127.0.0.1", () => { ready(); setImmediate(console.log, "asked for", address); });
    };`;
  return { NODE_OPTIONS: `--require ${JSON.stringify(scratchFile("networks.cjs", script))}` };
}

test("the server gives the game's files and nothing else, and a port in use is explained", async () => {
  const { hostname, port } = new URL((await serving(["stages/classic/1.toml"])).address);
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
    "/stages/classic/1.toml",
  ]) {
    expect(await statusOf(path), path).toBe(404);
  }
  for (const name of ["", "?a=b", ...readdirSync("dist/web")]) expect(await statusOf(`/${name}`)).toBe(200);
  expect(run(["web", "--port", port])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/is in use/),
  });
});

test("the page is compressed for a browser that takes it so, and not sent again unchanged", async () => {
  const { address } = await serving();
  const page = readFileSync("dist/web/index.html", "utf8");
  for (const [accepted, encoding] of [
    ["gzip, deflate, br", "gzip"],
    ["gzip;q=0.5", "gzip"],
    ["gzip;q=0, br", null],
    ["identity", null],
  ]) {
    const response = await fetch(address, { headers: { "accept-encoding": accepted } });
    expect(response.headers.get("content-encoding"), accepted).toBe(encoding);
    expect((await response.text()) === page).toBe(true);
    const again = await fetch(address, { headers: { "if-none-match": response.headers.get("etag") } });
    expect(again.status).toBe(304);
  }
});

test("any Range gets the whole file", async () => {
  const { address } = await serving();
  for (const range of ["bytes=10-5", "bytes=0-9", "bytes=-"]) {
    const response = await fetch(`${address}icon-192.png`, { headers: { range } });
    expect(response.status).toBe(200);
    expect(Buffer.from(await response.arrayBuffer())).toEqual(readFileSync("dist/web/icon-192.png"));
  }
});

test("stages of every kind are served and written alike, in order, without what stood around them", async () => {
  const file = scratchFile("mine.toml", `# private\n${stageText(...EASY, "Mine")}`);
  const map = scratchFile("map1.txt", "11111\n10001\n13441\n10001\n11111\n");
  const targets = [file, map, run(["share", file]).stdout.trim(), "classic"];
  const page = await (await fetch((await serving(targets)).address)).text();
  const names = stagesIn(page).map(({ design }) => design.name.en);
  expect([names.slice(0, 3), names.length]).toEqual([["Mine", "map1", "Mine"], 7]);
  expect(page).not.toContain("# private");
  const folder = scratch();
  expect(run(["web", ...targets, "--out", folder]).stdout).toContain("7 stages");
  expect(readFileSync(join(folder, "index.html"), "utf8")).toBe(page);
});

test("a bad stage is named, and nothing is written", () => {
  const folder = scratch();
  const { status, stderr } = run(["web", scratchFile("bad.toml", "nmae = 1"), "--out", folder]);
  expect([status, stderr, readdirSync(folder)]).toEqual([1, expect.stringMatching(/bad\.toml:1:1: /), []]);
});

test("--out writes whole files, again and again, but not over someone's own page", () => {
  const folder = join(scratch(), "site/game");
  for (const _ of [1, 2]) expect(run(["web", "--out", folder]).status).toBe(0);
  for (const name of readdirSync("dist/web"))
    expect(readFileSync(join(folder, name)).equals(readFileSync(join("dist/web", name))), name).toBe(true);
  writeFileSync(join(folder, "index.html"), "my snakegame page");
  expect(run(["web", "--out", folder]).status).toBe(1);
  expect(readFileSync(join(folder, "index.html"), "utf8")).toBe("my snakegame page");
});

test("--out renews an earlier release's site, and deletes nothing", () => {
  const folder = scratch();
  cpSync(`${FROZEN}/site-1`, folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), '<!doctype html><meta name="generator" content="snakegame" />');
  writeFileSync(join(folder, "licenses.txt"), "mine");
  expect(run(["web", "--out", folder]).status).toBe(0);
  expect(readdirSync(folder).sort()).toEqual([...readdirSync("dist/web"), "licenses.txt"].sort());
});

test("only --host leaves loopback, and it shows a QR code of the likeliest address", async () => {
  const env = pretendNetworks("172.17.0.1", "192.168.0.7");
  await expect.poll((await serving([], env)).output).toContain("asked for 127.0.0.1");
  const { address, output } = await serving(["--host"], env);
  const { port } = new URL(address);
  await expect.poll(output).toContain(`http://172.17.0.1:${port}/`);
  await expect.poll(output).toContain("asked for 0.0.0.0");
  expect(output()).toContain(renderUnicodeCompact(`http://192.168.0.7:${port}/`, { border: 2 }));
});

test.each([
  [["--host"], 1, /no local network/],
  [["--host", "127.0.0.1"], 2, /--host takes no value/],
  [["--host", "--out", "site"], 2, /cannot be used together/],
])("web %j is explained", (args, status, message) => {
  expect(run(["web", ...args], { env: pretendNetworks() })).toMatchObject({
    status,
    stderr: expect.stringMatching(message),
  });
});
