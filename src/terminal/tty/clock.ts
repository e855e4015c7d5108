/** Returns the time in milliseconds. `performance.now` is avoided because it would load a module at launch. */
export function clockNow(): number {
  return process.uptime() * 1000;
}
