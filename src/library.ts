// What `import ... from "snakegame"` gives. Everything exported here is public API, which later releases must keep.
export type { RivalName } from "./autopilot/rivals/names.js";
export type { Cell, Direction } from "./engine/grid.js";
export { StageError } from "./formats/stage/stage-error.js";
export { gameFromState, matchFromState } from "./library/from-state.js";
export { autopilot, newGame, step } from "./library/games.js";
export { newMatch, rival, stepMatch } from "./library/matches.js";
export { formatReplay, parseReplay } from "./library/replays.js";
export { solve } from "./library/solving.js";
export { builtInStage, parseStage } from "./library/stages.js";
export type { Game, Match, MatchReplay, Replay, Stage, StageJson, StateJson } from "./library/types.js";
export type { Solution } from "./solver/solver.js";
