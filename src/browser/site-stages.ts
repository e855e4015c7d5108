/** The stage files that `snakegame web STAGE...` put into the page. */
export function siteStages(): string[] {
  return JSON.parse(document.getElementById("site-stages")?.textContent ?? "[]");
}
