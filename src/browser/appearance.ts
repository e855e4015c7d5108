/**
 * Calls `changed` when a canvas must be redrawn because its container's size, the pixel density or the theme
 * changed. Returns a function that stops watching.
 */
export function watchAppearance(room: Element, changed: () => void): () => void {
  const stopped = new AbortController();
  const { signal } = stopped;
  const observer = new ResizeObserver(changed);
  observer.observe(room);
  const theme = new MutationObserver(changed);
  theme.observe(document.documentElement, { attributeFilter: ["data-theme"] });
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
    theme.disconnect();
    stopped.abort();
  };
}
