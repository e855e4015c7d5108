import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { COMMAND } from "./command.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const INSTALLED = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];
const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)));

/** The Chromium or Chrome on this machine, if there is one. CHROME_PATH names another. */
export const BROWSER = (process.env.CHROME_PATH ? [process.env.CHROME_PATH] : [...onPath, ...INSTALLED]).find(
  existsSync,
);

export function launchBrowser() {
  const args = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
  ];
  return chromium.launch({ executablePath: BROWSER, args });
}

/** `snakegame web` on a free port. */
export function serve() {
  const child = spawn(process.execPath, [COMMAND, "web", "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  return new Promise((resolve, reject) => {
    child.stdout.once("data", (line) =>
      resolve({ address: /http\S+/.exec(line)[0], stop: () => child.kill() }),
    );
    child.once("exit", () => reject(new Error("the server ended before it gave its address")));
  });
}
