/** In ms. `performance.now` would load a module at launch. */
export function clockNow(): number {
  return process.uptime() * 1000;
}
