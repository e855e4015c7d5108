/**
 * The style suits a projector: the type grows with the window, and the colours are dark on light, which a lit
 * room does not wash out.
 */
export const STYLE = `
:root { --page: #f3f1e7; --card: #fffef9; --line: #dcd8c6; --text: #20283a; --faint: #535b6d; --accent: #1767d2;
  --good: 29 122 54; --bad: 194 42 60; font-size: clamp(14px, min(1.75vw, 3.1vh), 44px); }
* { box-sizing: border-box; margin: 0; }
body { max-width: 58rem; margin: auto; padding: 1rem 1.2rem 4rem; background: var(--page); color: var(--text);
  font: 1rem / 1.3 ui-rounded, system-ui, "Apple SD Gothic Neo", "Malgun Gothic", sans-serif;
  font-variant-numeric: tabular-nums; word-break: keep-all; }
h1 { font-size: 1.9rem; }
h2 { margin-top: 2.2rem; font-size: 1.4rem; }
p { margin: 0.4rem 0 0.7rem; color: var(--faint); font-size: 0.85rem; overflow-wrap: anywhere; }
a[href]:hover, a:focus-visible { outline: 0.15rem solid var(--accent); outline-offset: -0.05rem; }
.scrolls { overflow-x: auto; }
.scrolls, .pairings, details { border-radius: 0.6rem; background: var(--card); }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 0.45rem 0.6rem; text-align: right; white-space: nowrap; }
thead th { color: var(--faint); font-size: 0.8rem; }
tbody tr, li + li { border-top: 1px solid var(--line); }
tbody th { text-align: left; }

.ranking tbody { font-size: 1.15rem; }
.ranking tbody th { width: 30%; min-width: 7rem; white-space: normal; overflow-wrap: anywhere; }
.ranking thead th:nth-child(2) { text-align: left; }
.ranking thead th[colspan], .ranking thead th:first-child, .rank { text-align: center; }
.ranking small { color: var(--faint); font-size: 0.7rem; font-weight: normal; }
.rank { position: relative; }
.rank i { position: absolute; top: 100%; left: 50%; padding: 0 0.3rem; translate: -50% -50%; background: var(--card);
  color: var(--accent); font-style: normal; font-weight: bold; line-height: 0.7; }
.faint { color: var(--faint); font-size: 0.9rem; }
.forfeits { color: rgb(var(--bad)); font-weight: bold; }
.plot { position: relative; width: 20%; min-width: 5rem; }
.plot::before, .plot::after { content: ""; position: absolute; top: 50%; border-radius: 1rem; translate: 0 -50%; }
.plot::before { left: var(--low); right: calc(100% - var(--high)); height: 0.45rem; background: #93bbef; }
.plot::after { left: calc(var(--at) - 0.15rem); width: 0.3rem; height: 1rem; background: var(--accent); }

.grid:not(.crowded) { min-width: 40rem; table-layout: fixed; }
.grid:not(.crowded) thead td { width: 11.5rem; }
.grid th { white-space: normal; overflow-wrap: anywhere; }
.grid thead th { font-size: 0.7rem; vertical-align: bottom; }
.grid td, .grid thead th { padding-inline: 0.15rem; text-align: center; }
.grid .self { background: var(--page); }
.grid tbody td { padding: 0; border: 2px solid var(--card); }
.grid td a { display: block; padding: 0.45rem 0.4rem; color: inherit; text-decoration: none; }
.grid .won { background: rgb(var(--good) / calc(0.45 * var(--lead))); }
.grid .lost { background: rgb(var(--bad) / calc(0.4 * var(--lead))); }
.crowded { font-size: clamp(10px, min(100vw, 58rem) / (2.3 * var(--players) + 10), 0.7rem); }
.grid.crowded thead th { padding: 0.4em 0; font-size: inherit; }
.crowded thead span { display: inline-block; max-height: 14em; text-align: right; writing-mode: vertical-rl; }
.crowded tbody th { position: sticky; left: 0; width: 14em; min-width: 10em; background: var(--card); }
.crowded tbody th, .crowded td a { padding: 0.15em; }

.pairings { padding: 0; list-style: none; }
li, li > :last-child { display: flex; flex-wrap: wrap; align-items: center; gap: 0.2rem; }
li { padding: 0.4rem 0.6rem; scroll-margin-top: 30vh; }
li > :first-child { flex: 0 1 17rem; overflow-wrap: anywhere; }
li > :last-child { flex: 1 1 18rem; }
li:target { outline: 0.2rem solid var(--accent); border-radius: 0.4rem; }
li a { --ink: 83 91 109; width: 1.6rem; border: 0.1rem solid rgb(var(--ink)); border-radius: 0.3rem; background: rgb(var(--ink));
  color: #fff; font-size: 0.85rem; font-weight: bold; line-height: 1.4rem; text-align: center; text-decoration: none; }
li .won { --ink: var(--good); }
li .lost { --ink: var(--bad); }
li .forfeit { background: none; color: rgb(var(--ink)); }

details { margin-top: 0.4rem; padding: 0.5rem 0.8rem; }
summary { cursor: pointer; }
pre { max-height: 14rem; padding: 0.5rem; overflow: auto; background: var(--page); font-size: 0.7rem; }
`;
