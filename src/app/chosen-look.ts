import { MAX_SNAKES } from "../engine/stage/design.js";
import type { BoardView } from "./game/board-view.js";
import { isMenu, type Picture, type ScreenView } from "./view.js";

/**
 * Screens always give the player look 0. This swaps look 0 with the player's chosen look, so that no two
 * snakes look alike.
 */
export function withChosenLook(screen: ScreenView, chosen: number): ScreenView {
  if (chosen === 0) return screen;
  const exchanged = <Part extends { readonly look?: number }>(part: Part): Part =>
    part.look === 0 || part.look === chosen ? { ...part, look: chosen - part.look } : part;
  const looks = Array.from({ length: MAX_SNAKES }, (_, look) => exchanged({ look }).look);
  const inLooks = (picture?: Picture): Picture | undefined =>
    picture && { rows: picture.rows, edges: picture.edges, looks };
  if (isMenu(screen))
    return {
      ...screen,
      picture: inLooks(screen.picture),
      rows: screen.rows.map((row) => ({ ...exchanged(row), picture: inLooks(row.picture) })),
      guide: screen.guide && { ...screen.guide, look: chosen },
    };
  if (screen.kind !== "game") return screen;
  const { board, match, turns, banner } = screen;
  const withLooks = (shown: BoardView): BoardView => ({ ...shown, snakes: shown.snakes.map(exchanged) });
  return {
    ...screen,
    board: withLooks(board),
    turns: turns && { ...turns, undone: turns.undone && withLooks(turns.undone) },
    match: match && { ...match, players: match.players.map(exchanged) },
    banner: banner && exchanged(banner),
  };
}
