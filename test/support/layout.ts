export const PHONES = [
  [320, 568],
  [360, 640],
  [390, 844],
  [568, 320],
  [640, 360],
  [844, 390],
  // A tablet.
  [1024, 768],
];
export const WINDOWS = [
  [800, 600],
  [1366, 650],
  [1920, 1080],
];

/** Runs in the page. Gives what is off the screen, cut off, too small to touch, or lying on something else. */
export async function layoutFaults() {
  // A canvas follows a change of size in the next frame.
  await new Promise((resolve) => new ResizeObserver(resolve).observe(document.body));
  const faults = [];
  const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const nameOf = (element) =>
    `${element.localName}.${element.classList[0] ?? ""} "${element.ariaLabel ?? element.textContent.slice(0, 24)}"`;
  const isSeen = (element) => {
    for (let at = element; at !== root; at = at.parentElement)
      if (getComputedStyle(at).clipPath !== "none") return false;
    return (
      element.checkVisibility({ visibilityProperty: true }) && element.getBoundingClientRect().height > 0
    );
  };
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isSeen);
  // Only a menu's body may scroll, and only up and down.
  const scrolls = (element) => element.closest(".menu .body") !== null;

  const parts = all("button, input, canvas, h1, h2, p, li, .label, .value, .stars");
  for (const part of parts) {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    if (left < -1 || right > innerWidth + 1 || (!scrolls(part) && (top < -1 || bottom > innerHeight + 1)))
      faults.push(`off the screen: ${nameOf(part)}`);
  }
  for (const box of [
    root,
    ...all("aside, .panel, .result, .stage-hint, .status, .button, .choice, .label, .lines li"),
  ])
    if (box.scrollHeight > box.clientHeight + 3 || box.scrollWidth > box.clientWidth + 2)
      if (getComputedStyle(box).textOverflow !== "ellipsis") faults.push(`cut off: ${nameOf(box)}`);
  for (const target of all("button, input")) {
    const { width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < 43.5) faults.push(`under 44 px: ${nameOf(target)}`);
  }

  const blocks = all(
    ".game button, .game input, .board canvas, .game aside, .stage-hint, .banner, .title .row, .guide, h1",
  );
  const mayCover = (one, other) =>
    one.matches(".cleared .result, .cleared .result *") && !other.matches("button");
  for (const [index, one] of blocks.entries())
    for (const other of blocks.slice(index + 1)) {
      if (one.contains(other) || mayCover(one, other) || mayCover(other, one)) continue;
      const [a, b] = [one, other].map((block) => block.getBoundingClientRect());
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${nameOf(one)} lies on ${nameOf(other)}`);
    }
  const board = root.querySelector(".board")?.getBoundingClientRect();
  if (board && Math.min(board.width, board.height) < Math.min(innerWidth, innerHeight) * 0.6)
    faults.push(`the board has only ${Math.round(board.width)} x ${Math.round(board.height)} px`);
  const words = all("p, h2, kbd, small, .label, .value")
    .map((part) => part.textContent)
    .join(" ");
  if (
    matchMedia("(pointer: coarse)").matches &&
    /\b(Space|Enter|Esc|WASD)\b|[Pp]ress a|키를 누르세요/.test(words)
  )
    faults.push("a phone is told of keys");
  return faults;
}
