// These commands are loaded together, by one `import()`. With one for each, the bundler would cut the code that they share
// with the game into dozens of small files, and every launch would have to open them all.
export { check } from "./check.js";
export { convert } from "./convert.js";
export { generate } from "./generate.js";
export { list } from "./list.js";
export { match } from "./match.js";
export { replay } from "./replay.js";
export { scores } from "./scores.js";
export { share } from "./share.js";
export { sim } from "./sim.js";
export { solve } from "./solve.js";
export { tournament } from "./tournament.js";
export { exportCommand, importCommand } from "./transfer.js";
export { web } from "./web.js";
