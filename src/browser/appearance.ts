/** Calls back when a canvas must be drawn anew: its room, the pixel density or the colour scheme changed. Gives the way to stop. */
export function watchAppearance(room: Element, changed: () => void): () => void {
  const stopped = new AbortController();
  const { signal } = stopped;
  const observer = new ResizeObserver(changed);
  observer.observe(room);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed, { signal });
  const watchDensity = (): void => {
    const again = (): void => {
      changed();
      watchDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", again, {
      signal,
      once: true,
    });
  };
  watchDensity();
  return () => {
    observer.disconnect();
    stopped.abort();
  };
}
