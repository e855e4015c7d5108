import type { TurnsView } from "../../app/view.js";
import { sameCell } from "../../engine/grid.js";
import { ARROWS } from "../glyphs.js";
import type { Theme } from "../theme.js";
import { BOLD, REVERSE } from "../tty/style.js";
import type { TileAt } from "./ground.js";
import { tinted } from "./snake-tiles.js";

/** Adds a hint's arrow, or marks the cell that blocked a move. Both stay until the next key, so no timer is needed. */
export function withTurnMarks(tileAt: TileAt, turns: TurnsView | undefined, theme: Theme): TileAt {
  const { bump, hint } = turns ?? {};
  if (!bump && !hint) return tileAt;
  const { palette } = theme;
  return (x, y) => {
    const tile = tileAt(x, y);
    if (hint && sameCell(hint.cell, [x, y])) {
      const text = ARROWS[hint.direction].repeat(2);
      // Whatever lies there keeps its colours.
      if (theme.coloured && tile.colour !== palette.floor) return { ...tile, text, line: undefined };
      return {
        ...theme.tile(text, palette.nose, palette.white, REVERSE | BOLD),
        links: tile.links,
        shape: "block",
      };
    }
    if (!bump || !sameCell(bump.cell, [x, y])) return tile;
    // What is in the way keeps its shape, so that the reason can still be seen.
    return theme.coloured
      ? { ...tinted(theme, tile, palette.fatal), patterned: tile.patterned }
      : theme.fatal;
  };
}
