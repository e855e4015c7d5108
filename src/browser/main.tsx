import { render } from "preact";
import { screenAt } from "../app/addresses.js";
import { App } from "../app/app.js";
import type { Command, Screen } from "../app/screens/screen.js";
import { TitleScreen } from "../app/screens/title-screen.js";
import type { View } from "../app/view.js";
import { gameText } from "../text/game.js";
import { languageOf, printable } from "../text/text.js";
import { chooseFile } from "./files/choose-file.js";
import { download } from "./files/download.js";
import { dropSecondClicks } from "./input/double-clicks.js";
import { listenToKeys } from "./input/keyboard.js";
import { hasTouch, listenToTouches } from "./input/touches.js";
import { browserStorage } from "./local-storage.js";
import { Navigation } from "./navigation.js";
import { Page } from "./parts/page.js";
import { siteStages } from "./site-stages.js";
import { playSounds, wakeSound } from "./sounds.js";

type Files = typeof import("./files/files.js");

const app: App = new App({
  storage: browserStorage,
  language: languageOf(navigator.language),
  randomSeed: () => crypto.getRandomValues(new Uint32Array(1))[0] as number,
  timestamp: () => new Date().toISOString(),
  hasSound: true,
  hasTouch,
  hasLinks: true,
  siteStages: siteStages(),
  download,
  openFile: () => chooseFile(openFile),
  exportData: () => withFiles((loaded) => loaded.downloadData(app)),
  share: (shared, message) => withFiles((loaded) => loaded.share(app, shared, message)),
  edit: async (request) => {
    const editor = await orTell(import("./editor/open.js"));
    if (editor) app.push(editor.editorScreen(app, request, refresh), performance.now());
    refresh();
  },
});
const navigation = new Navigation(app, reopen, refresh);
let view: View | undefined;
let timer: number | undefined;
let files: Files | undefined;

/** Shows the view, and sets the one timer if the app wants waking. */
function refresh(): void {
  view = app.view();
  const { screen, language } = view;
  navigation.follow(view);
  const name = printable((screen.kind === "game" ? screen.name : screen.heading)[language]);
  const title = screen.kind === "title" ? name : `${name} · snakegame`;
  if (document.title !== title) document.title = title;
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  render(
    <Page view={view} screen={app.trail.at(-1) as Screen} send={send} withdraw={withdraw} />,
    document.body,
  );

  playSounds(view);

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
  if (view) refresh();
}

function withdraw(notice: View["notices"][number]): void {
  app.withdraw(notice);
  refresh();
}

/** A part of the page that loads later may not come, where the page is not kept for offline play. */
function orTell<Part>(loading: Promise<Part>): Promise<Part | undefined> {
  return loading.catch(() => void app.tell(gameText.notLoaded));
}

/** Once they are here it acts at once, since Safari shares and copies only straight from a key or a touch. */
async function withFiles<Result>(act: (loaded: Files) => Result): Promise<Awaited<Result> | undefined> {
  files ??= await orTell(import("./files/files.js"));
  const result = files && (await act(files));
  if (view) refresh();
  return result;
}

function openFile(file: File): void {
  withFiles((loaded) => loaded.openFile(app, file));
}

async function reopen(address: string): Promise<Screen | undefined> {
  if (/^edit\b/.test(address))
    return (await orTell(import("./editor/open.js")))?.editorScreen(app, address, refresh);
  const screen = screenAt(app, address, app.trail.at(-1));
  if (screen) return screen;
  const linked = await withFiles((loaded) => loaded.openLink(app, address));
  if (linked) navigation.openedByLink(linked, address);
  return linked;
}

const interrupt = (): void => send({ type: "interrupt" });
const shown = (): View["screen"] | undefined => view?.screen;

dropSecondClicks(() => [app.trail.at(-1), document.querySelector("main")?.className]);
listenToKeys(send, shown, () => app.preferences.current.keys);
listenToTouches(send, shown);
// Safari lets sound start from the end of a touch, and not from the pointer event that goes with it.
for (const type of ["keydown", "pointerup", "touchend"])
  addEventListener(type, () => app.preferences.current.muted || wakeSound());
for (const type of ["blur", "pagehide", "resize"]) addEventListener(type, interrupt);
document.addEventListener("visibilitychange", () => document.hidden && interrupt());
addEventListener("storage", () => send({ type: "reload" }));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  const file = event.dataTransfer?.files[0];
  interrupt();
  if (file) openFile(file);
});

app.show(new TitleScreen(app), performance.now());
navigation.start();
// Not a part of the first load, but here before anything can be shared.
const fetchFiles = (): void =>
  void import("./files/files.js").then(
    (loaded) => {
      files = loaded;
    },
    () => {},
  );
for (const type of ["keydown", "pointerdown"]) addEventListener(type, fetchFiles, { once: true });
// Plain HTTP has no service workers, and a browser that blocks storage refuses them. The game plays without.
navigator.serviceWorker?.register("offline.js").catch(() => {});
