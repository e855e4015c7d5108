import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App, type AppOptions } from "../app/app.js";
import type { Host } from "../app/host.js";
import type { Screen } from "../app/screens/screen.js";
import { exportData } from "../app/storage/transfer.js";
import { MAX_SEED } from "../engine/random.js";
import { DiskStorage } from "../node/disk-storage.js";
import { writeFiles } from "../node/replace-rule.js";
import { quietly } from "../node/system-errors.js";
import { GameProgram } from "../terminal/game/game-program.js";
import { isBasicTerminal } from "../terminal/tty/abilities.js";
import { Clipboard } from "../terminal/tty/clipboard.js";
import { clockNow, requireTerminal, runInTerminal } from "../terminal/tty/session.js";
import { terminalText } from "../text/commands/terminal.js";
import { transferText } from "../text/data/transfer.js";
import { printable, type Text } from "../text/text.js";
import { stopYoungHeapGrowth } from "./gc-flags.js";
import type { Options } from "./options.js";
import type { Output } from "./output.js";

export function randomSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

/** Creates the app with the settings from the command line. */
export function createApp(
  options: Options,
  output: Output,
  abilities: Pick<Host, "share" | "edit"> = {},
): App {
  const host: Host = {
    storage: new DiskStorage(),
    language: isBasicTerminal() ? "en" : output.language,
    randomSeed,
    timestamp: () => new Date().toISOString(),
    canQuit: true,
    ...abilities,
  };
  const given = { tickMs: options.speed, forgiving: options.forgiving, language: options.lang };
  const settings: AppOptions["settings"] = Object.fromEntries(
    Object.entries(given).filter(([, value]) => value !== undefined),
  );
  return new App(host, { seed: options.seed, settings });
}

/** Runs the app in the terminal, from a first screen, and gives the exit code. */
export async function runApp(
  options: Options,
  output: Output,
  firstScreen: (app: App) => Screen,
): Promise<number> {
  requireTerminal();
  const clipboard = new Clipboard();
  const warn = (text: Text): void => output.warn(text[app.language]);
  let copying: Promise<void> | undefined;
  const app: App = createApp(options, output, {
    share(shared, message): void {
      copying = import("./copy-code.js").then(({ copyCode }) => copyCode(app, clipboard, shared, message));
      program.redrawAfter(copying);
    },
    edit(request): void {
      const loading = import("../terminal/editor/open.js");
      program.openWhenLoaded(
        loading.then(({ editMyStage }) => editMyStage(app, request, { seed: options.seed, warn })),
      );
    },
  });
  app.show(firstScreen(app), clockNow());
  const program = new GameProgram(app);
  // This waits for the first frame, because Node loads its own modules more slowly once a V8 flag has changed.
  setImmediate(stopYoungHeapGrowth);
  const status = await runInTerminal(program, options.ascii ?? false);
  await copying;
  for (const notice of program.unseenNotices) warn(notice);
  app.store.retry();
  if (app.store.hasUnsaved) warn(rescueUnsaved(app));
  if (clipboard.lastCopied !== null) {
    output.say(terminalText.asFile[app.language]);
    output.say(terminalText.lastCopied[app.language]);
    output.say(clipboard.lastCopied.split("\n").map(printable).join("\n"));
  }
  return status;
}

/**
 * Unsaved data would be lost when the process ends, so it is exported to a new temporary folder, which may
 * have room.
 */
function rescueUnsaved(app: App): Text {
  const rescued = quietly(() => {
    const path = join(mkdtempSync(join(tmpdir(), "snakegame-")), "unsaved.json");
    writeFiles({ path, content: exportData(app) });
    return path;
  });
  return rescued ? transferText.rescued(printable(rescued)) : transferText.leftUnsaved;
}
