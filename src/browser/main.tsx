import { render } from "preact";
import { screenAt } from "../app/addresses.js";
import { App } from "../app/app.js";
import type { Command, Screen } from "../app/screens/screen.js";
import { TitleScreen } from "../app/screens/title-screen.js";
import { isMenu, type ScreenView, type View } from "../app/view.js";
import { browserText } from "../text/browser.js";
import { languageOf, printable, type Text } from "../text/text.js";
import { EditorScreen, editRequestAt } from "./editor/editor-screen.js";
import { chooseFile } from "./files/choose-file.js";
import { download } from "./files/download.js";
import { downloadData, openFile, openLink } from "./files/opening.js";
import { askForCode, explainEmptyApp, listenToPaste } from "./files/pasting.js";
import { share } from "./files/sharing.js";
import { dropSecondClicks } from "./input/double-clicks.js";
import { listenToGamepads } from "./input/gamepads.js";
import { listenToKeys } from "./input/keyboard.js";
import { hasTouch, listenToTouches } from "./input/touches.js";
import { browserStorage, onChangeElsewhere } from "./local-storage.js";
import { Navigation } from "./navigation.js";
import { keepForOffline, pageData } from "./own-page.js";
import { Page } from "./parts/page.js";
import { playSounds, wakeSound } from "./sounds.js";
import { showTheme } from "./theme.js";

/** The address for the share code that is embedded in a sent page. The code itself may be too long for an address. */
const SENT = "sent";

const app: App = new App({
  storage: browserStorage,
  language: languageOf(navigator.language),
  randomSeed: () => crypto.getRandomValues(new Uint32Array(1))[0] as number,
  timestamp: () => new Date().toISOString(),
  hasSound: true,
  hasThemes: true,
  hasTouch,
  sharesLinks: true,
  canReload: true,
  siteStages: pageData.stages,
  download,
  openFile: () => chooseFile(open),
  openCode: () => askForCode(app.language),
  exportData: () => downloadData(app),
  share: (shared, message) => share(app, shared, message).then(refresh),
  edit: (request) => app.push(new EditorScreen(app, request, refresh), performance.now()),
});
const navigation = new Navigation(app, reopen, refresh);
let view: View | undefined;
let timer: number | undefined;

/** Renders the view, and sets the timer if the app asks to be woken. */
function refresh(): void {
  view = app.view();
  const { screen, language } = view;
  navigation.follow(view);
  const name = printable((screen.kind === "game" ? screen.name : screen.heading)[language]);
  const title = screen.kind === "title" ? name : `${name} · snakegame`;
  if (document.title !== title) document.title = title;
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  showTheme(app.preferences.current.theme ?? "system");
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
  refresh();
}

function withdraw(notice: Text): void {
  app.withdraw(notice);
  refresh();
}

function open(file: File): void {
  openFile(app, file).then(refresh);
}

function reopen(address: string): Screen | undefined {
  if (/^edit\b/.test(address)) return new EditorScreen(app, editRequestAt(address), refresh);
  const screen = screenAt(app, address, app.trail.at(-1));
  if (screen) return screen;
  const linked = openLink(app, (address === SENT && pageData.opens) || address);
  if (linked) navigation.openedByLink(linked, address);
  return linked;
}

function allowSound(): void {
  if (!app.preferences.current.muted) wakeSound();
}

const interrupt = (): void => send({ type: "interrupt" });
const shown = (): ScreenView | undefined => view?.screen;

dropSecondClicks(() => [
  app.trail.at(-1),
  document.querySelector("main")?.className,
  document.querySelector("dialog[open]"),
]);
listenToKeys(send, shown, () => app.preferences.current.keys);
listenToTouches(send, shown);
listenToPaste(() => view !== undefined && isMenu(view.screen));
listenToGamepads(send, shown, {
  used: allowSound,
  unknown() {
    app.tell(browserText.unknownGamepad);
    refresh();
  },
});
// Safari lets sound start from the end of a touch, and not from the pointer event that goes with it.
for (const type of ["keydown", "pointerup", "touchend"]) addEventListener(type, allowSound);
for (const type of ["blur", "pagehide", "resize"]) addEventListener(type, interrupt);
addEventListener("beforeunload", (event) => {
  // A game in play is saved first, since only then is it known whether there is room for it.
  interrupt();
  if (app.store.hasUnsaved) event.preventDefault();
});
// A page that has slept may come back on another day.
document.addEventListener("visibilitychange", () => (document.hidden ? interrupt() : refresh()));
addEventListener("focus", refresh);
onChangeElsewhere(() => send({ type: "reload" }));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  const file = event.dataTransfer?.files[0];
  interrupt();
  if (file) open(file);
});

app.show(new TitleScreen(app), performance.now());
explainEmptyApp(app);
if (pageData.opens && !location.hash && !history.state) history.replaceState(null, "", `#${SENT}`);
navigation.start();
keepForOffline();
