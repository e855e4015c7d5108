// Playwright drives only its own builds of Firefox and WebKit. These drive the installed ones, through one small interface.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { expect, onTestFinished } from "vitest";
import { findProgram, launchBrowser } from "./browser.js";
import { scratch } from "./command.js";

export const FIREFOX = findProgram(
  process.env.FIREFOX_PATH,
  ["firefox", "firefox-esr"],
  ["/Applications/Firefox.app/Contents/MacOS/firefox", "C:\\Program Files\\Mozilla Firefox\\firefox.exe"],
);

const libraries = existsSync("/usr/lib") ? readdirSync("/usr/lib").map((name) => join("/usr/lib", name)) : [];
const MINI_BROWSER = ["/usr/libexec", ...libraries]
  .flatMap((folder) => ["webkit2gtk-4.1", "webkit2gtk-4.0"].map((name) => join(folder, name, "MiniBrowser")))
  .find(existsSync);
export const HAS_WEBKIT = Boolean(
  MINI_BROWSER && ["WebKitWebDriver", "Xvfb"].every((name) => findProgram("", [name])),
);

const tabOf = (page) => ({
  visit: (address) => page.goto(address),
  reload: () => page.reload(),
  press: (key) => page.keyboard.press(key),
  evaluate: (expression) => page.evaluate(expression),
});

export async function openChromium() {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  return tabOf(await browser.newPage({ locale: "en-US" }));
}

export async function openFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: FIREFOX,
    timeout: 90_000,
    extraPrefsFirefox: { "intl.accept_languages": "en-US" },
  });
  onTestFinished(() => browser.close());
  return tabOf(await browser.newPage());
}

/** WebDriver's names for keys. */
const KEY_CODES = {
  Enter: "\ue007",
  ArrowLeft: "\ue012",
  ArrowUp: "\ue013",
  ArrowRight: "\ue014",
  ArrowDown: "\ue015",
};

export async function openWebKit() {
  // It has no headless mode. Xvfb picks a free display, and prints its number.
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x800x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void screen.kill());
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    env: { PATH: process.env.PATH, HOME: scratch(), LANG: "C.UTF-8", DISPLAY: `:${Number(display)}` },
    stdio: "ignore",
    detached: true,
  });
  onTestFinished(() => void process.kill(-driver.pid, "SIGKILL"));

  async function call(path, body) {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await expect.poll(() => call("/status")).toMatchObject({ ready: true });
  const { sessionId } = await call("/session", {
    capabilities: {
      alwaysMatch: { "webkitgtk:browserOptions": { binary: MINI_BROWSER, args: ["--automation"] } },
    },
  });
  const ask = (command, body) => call(`/session/${sessionId}/${command}`, body);
  return {
    visit: (url) => ask("url", { url }),
    reload: () => ask("refresh", {}),
    press(key) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEY_CODES[key] ?? key }));
      return ask("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    evaluate: (expression) => ask("execute/sync", { script: `return ${expression}`, args: [] }),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
