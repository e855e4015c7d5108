/** The signals that end the program, with the exit status that a shell would report for each. SIGBREAK is Windows' Ctrl-Break. */
export const EXIT_STATUS = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143, SIGBREAK: 149 } as const;

/** Has `end` called with the exit status, in place of dying at once. */
export function onEndingSignal(end: (status: number) => void): void {
  for (const [signal, status] of Object.entries(EXIT_STATUS)) {
    process.on(signal, () => {
      if (signal === "SIGHUP") exitAsHungUp();
      end(status);
    });
  }
}

/**
 * Makes the coming exit a death by SIGHUP, after all else is done. An ordinary exit restores the terminal's modes,
 * and Node aborts if the terminal is gone.
 */
export function exitAsHungUp(): void {
  if (process.platform === "win32") return;
  process.on("exit", () => process.removeAllListeners("SIGHUP").kill(process.pid, "SIGHUP"));
}
