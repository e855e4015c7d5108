import { clamp } from "../app/clamp.js";
import {
  DEFAULT_GATES,
  type Design,
  EXIT_RULES,
  GOALS,
  type Goals,
  MAX_ITEMS,
  MAX_SETTING,
  MAX_SIDE,
  MIN_SIDE,
} from "../engine/stage/design.js";
import { choiceText, type fieldText } from "../text/editor-settings.js";
import type { Text } from "../text/text.js";
import { resized } from "./resize.js";
import { sizeOf } from "./shapes.js";

export type FieldId = keyof typeof fieldText;

/** One line of the settings. Each gives the design as it would be with another value. */
export type Field = { readonly id: FieldId } & (
  | { readonly kind: "text"; readonly value: string; set(value: string): Design }
  | { readonly kind: "number"; readonly value: number; set(value: number): Design }
  | { readonly kind: "choice"; readonly value: Text; toggle(): Design }
);

/** What the settings go back to, so that shrinking the map or turning a part off loses nothing at once. */
export interface Fallback {
  readonly rows: readonly string[];
  readonly goals: Goals;
  readonly gates: Design["gates"];
}

export function fieldsOf(design: Design, fallback: Fallback): Field[] {
  const size = sizeOf(design.rows);
  const { items } = design;
  const side = (id: "width" | "height"): Field =>
    numberField(id, size[id], MIN_SIDE, MAX_SIDE, (value) => ({
      ...design,
      rows: resized(fallback.rows, { ...size, [id]: value }),
    }));
  const item = (id: FieldId, key: keyof typeof items, most: number): Field =>
    numberField(id, items[key] ?? 0, 0, most, (value) => ({ ...design, items: { ...items, [key]: value } }));
  return [
    ...textFields(design, "name", "koreanName"),
    ...textFields(design, "hint", "koreanHint"),
    side("width"),
    side("height"),
    ...missionFields(design, fallback.goals),
    item("growthItems", "growth", MAX_ITEMS),
    item("poisonItems", "poison", MAX_ITEMS),
    item("itemLife", "life", MAX_SETTING),
    ...gateFields(design, fallback.gates),
  ];
}

function numberField(
  id: FieldId,
  value: number,
  least: number,
  most: number,
  set: (value: number) => Design,
): Field {
  return { id, kind: "number", value, set: (wanted) => set(clamp(wanted, least, most)) };
}

/** The Korean text follows the other until it is given. */
function textFields(design: Design, key: "name" | "hint", koreanId: FieldId): Field[] {
  const { en, ko } = design[key];
  const own = ko === en ? "" : ko;
  const withText = (main: string, korean: string): Design => ({
    ...design,
    [key]: { en: main, ko: korean || main },
  });
  return [
    { id: key, kind: "text", value: en, set: (value) => withText(value, own) },
    { id: koreanId, kind: "text", value: own, set: (value) => withText(en, value) },
  ];
}

function missionFields(design: Design, fallback: Goals): Field[] {
  const { mission } = design;
  const endless = mission === "endless";
  const choice: Field = {
    id: "mission",
    kind: "choice",
    value: endless ? choiceText.endless : choiceText.goals,
    toggle: () => ({ ...design, mission: endless ? fallback : "endless" }),
  };
  if (endless) return [choice];
  const goals = mission ?? fallback;
  return [
    choice,
    ...GOALS.map((goal) =>
      numberField(goal, goals[goal], 0, MAX_SETTING, (value) => ({
        ...design,
        mission: { ...goals, [goal]: value },
      })),
    ),
  ];
}

function gateFields(design: Design, fallback: Design["gates"]): Field[] {
  const { gates } = design;
  const choice: Field = {
    id: "gatesOn",
    kind: "choice",
    value: gates === "none" ? choiceText.off : choiceText.on,
    toggle: () => ({
      ...design,
      gates: gates !== "none" ? "none" : fallback === "none" ? DEFAULT_GATES : fallback,
    }),
  };
  if (gates === "none") return [choice];
  const setting = (id: FieldId, key: "after" | "length" | "life"): Field =>
    numberField(id, gates[key], 0, MAX_SETTING, (value) => ({
      ...design,
      gates: { ...gates, [key]: value },
    }));
  const exit = EXIT_RULES.find((rule) => rule !== gates.exit) ?? gates.exit;
  return [
    choice,
    setting("gatesAfter", "after"),
    setting("gatesLength", "length"),
    setting("gateLife", "life"),
    {
      id: "gateExit",
      kind: "choice",
      value: choiceText[gates.exit],
      toggle: () => ({ ...design, gates: { ...gates, exit } }),
    },
  ];
}
