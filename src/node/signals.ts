/** The signals that end the program, with the exit code that a shell would report for each. SIGBREAK is Windows' Ctrl-Break. */
export const EXIT_STATUS = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143, SIGBREAK: 149 } as const;

/**
 * On a signal that would end the process, calls `end` with the exit code instead. Returns a function that removes
 * the handlers.
 */
export function onExitSignal(end: (status: number) => void): () => void {
  const signals = Object.keys(EXIT_STATUS);
  const listener = (signal: keyof typeof EXIT_STATUS): void => {
    if (signal === "SIGHUP") exitAsHungUp();
    end(EXIT_STATUS[signal]);
  };
  for (const signal of signals) process.on(signal, listener);
  return () => {
    for (const signal of signals) process.off(signal, listener);
  };
}

/**
 * Makes the process kill itself with SIGHUP when it exits. On an ordinary exit Node restores the terminal's modes,
 * and it aborts if the terminal is gone.
 */
export function exitAsHungUp(): void {
  if (process.platform === "win32") return;
  process.on("exit", () => process.removeAllListeners("SIGHUP").kill(process.pid, "SIGHUP"));
}
