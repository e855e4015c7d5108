import type { Bindings } from "../../formats/settings.js";
import { directionOf } from "../keys.js";
import type { TurnTool } from "../view.js";

export type ToolName = TurnTool["name"];

/**
 * Each tool shows its first key that the player does not steer with. Its last key cannot be bound to a
 * direction.
 */
const KEYS: Readonly<Record<ToolName, readonly string[]>> = {
  undo: ["z", "u", "backspace"],
  redo: ["y", "x", "pagedown"],
  hint: ["?", "i", "/", "home"],
  restart: ["r"],
};

export const TOOL_NAMES = Object.keys(KEYS) as ToolName[];

export function toolOf(key: string, own: Bindings): ToolName | undefined {
  return directionOf(key, own) ? undefined : TOOL_NAMES.find((name) => KEYS[name].includes(key));
}

export function keyFor(name: ToolName, own: Bindings): string {
  return KEYS[name].find((key) => !directionOf(key, own)) as string;
}
