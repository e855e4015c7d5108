import { render } from "preact";
import { App } from "../app/app.js";
import type { Command } from "../app/screens/screen.js";
import { TitleScreen } from "../app/screens/title-screen.js";
import { languageOf } from "../text/text.js";
import { download } from "./download.js";
import { listenToKeys } from "./input/keyboard.js";
import { listenToSwipes } from "./input/swipes.js";
import { browserStorage } from "./local-storage.js";
import { chooseFile, copyLink, forgetLinkIfUsed, openFile, openLink } from "./opening.js";
import { press } from "./pages/controls.js";
import { Page } from "./pages/page.js";
import { siteStages } from "./site-stages.js";
import { playSound, wakeSound } from "./sounds.js";

const app: App = new App({
  storage: browserStorage,
  language: languageOf(navigator.language),
  randomSeed: () => crypto.getRandomValues(new Uint32Array(1))[0] as number,
  timestamp: () => new Date().toISOString(),
  hasSound: true,
  hasTouch: matchMedia("(pointer: coarse)").matches,
  siteStages: siteStages(),
  openFile: () => chooseFile((file) => openFile(app, file).then(refresh)),
  download,
  exportData: async () => {
    const { exportData } = await import("../app/storage/transfer.js");
    download(`snakegame-${app.host.timestamp().slice(0, 10)}.json`, exportData(app));
  },
  share: (shared, message) => copyLink(app, shared, message).then(refresh),
  hasLinks: true,
  edit: async (request) => {
    const { editorScreen } = await import("./editor/open.js");
    app.push(editorScreen(app, request, refresh), performance.now());
    refresh();
  },
});

let timer: number | undefined;
const heard = new WeakSet<object>();

/** Shows the view, and sets the one timer if the app wants waking. */
function refresh(): void {
  const view = app.view();
  const { screen } = view;
  forgetLinkIfUsed(view);
  document.documentElement.lang = view.language;
  render(<Page view={view} send={send} />, document.body);

  const events = screen.kind === "game" ? screen.board.events : null;
  if (events && !heard.has(events) && !view.muted) playSound(events);
  if (events) heard.add(events);

  clearTimeout(timer);
  const wakeAt = app.wakeAt();
  if (wakeAt !== null) timer = setTimeout(wake, Math.ceil(wakeAt - performance.now()));
}

function wake(): void {
  app.advance(performance.now());
  refresh();
}

function send(command: Command): void {
  app.command(command, performance.now());
  refresh();
}

const interrupt = (): void => send({ type: "interrupt" });

listenToKeys(send);
listenToSwipes((direction) => send(press(direction)));
// Safari lets sound start from the end of a touch, and not from the pointer event that goes with it.
for (const type of ["keydown", "pointerup", "touchend"])
  addEventListener(type, () => app.preferences.current.muted || wakeSound());
for (const type of ["blur", "pagehide", "resize"]) addEventListener(type, interrupt);
document.addEventListener("visibilitychange", () => document.hidden && interrupt());
addEventListener("storage", () => send({ type: "reload" }));
addEventListener("hashchange", () => openLink(app).then(refresh));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  const file = event.dataTransfer?.files[0];
  interrupt();
  if (file) openFile(app, file).then(refresh);
});

app.show(new TitleScreen(app), performance.now());
openLink(app).then(refresh);
// Plain HTTP has no service workers, and a browser that blocks storage refuses them. The game plays without.
navigator.serviceWorker?.register("offline.js").catch(() => {});
