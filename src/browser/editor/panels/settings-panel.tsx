import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Field } from "../../../editor/fields.js";
import { MAX_TEXT } from "../../../editor/form.js";
import { editorPageText, stepperText } from "../../../text/editing/page.js";
import { fieldText, groupText } from "../../../text/editing/settings.js";
import { printable } from "../../../text/text.js";
import { Tool } from "../buttons.js";
import type { EditorScreen } from "../editor-screen.js";

/** From here on, a number needs its buttons' room. */
const LONG_NUMBER = 100_000;

export function SettingsPanel({ screen }: { screen: EditorScreen }): VNode {
  useLayoutEffect(() => {
    const input = document.querySelector<HTMLInputElement>(`#ed-${screen.wantedField}`);
    screen.wantedField = null;
    input?.focus();
    input?.select();
  });
  return (
    <>
      {Object.entries(screen.form.groups).map(([group, fields]) => (
        <section key={group}>
          <h2>{groupText[group as keyof typeof groupText][screen.language]}</h2>
          {fields.map((field) => (
            <FieldRow key={field.id} screen={screen} field={field} />
          ))}
        </section>
      ))}
    </>
  );
}

interface FieldProps<Kind = Field["kind"]> {
  readonly screen: EditorScreen;
  readonly field: Field & { readonly kind: Kind };
}

function FieldRow({ screen, field }: FieldProps): VNode {
  const { label, about } = fieldText[field.id];
  const id = `ed-${field.id}`;
  return (
    <div class="ed-field" data-kind={field.kind}>
      <label for={id} id={`${id}-label`}>
        {label[screen.language].trim()}
      </label>
      {field.kind === "text" && <TextInput screen={screen} field={field} />}
      {field.kind === "number" && <Stepper screen={screen} field={field} />}
      {field.kind === "choice" && (
        <div class="ed-choice" role="radiogroup" aria-labelledby={`${id}-label`}>
          {field.options.map((option, index) => (
            <label key={option.en}>
              <input
                type="radio"
                name={id}
                checked={index === field.value}
                onChange={() => screen.set(field.id, index)}
              />
              {option[screen.language]}
            </label>
          ))}
        </div>
      )}
      {field.kind !== "text" && <small>{about[screen.language]}</small>}
    </div>
  );
}

function TextInput({ screen, field: { id, value } }: FieldProps<"text">): VNode {
  // A Korean text that is typed on its way past the other one would else be taken for none.
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      id={`ed-${id}`}
      value={typed ?? printable(value)}
      maxLength={MAX_TEXT}
      autocomplete="off"
      enterKeyHint="done"
      placeholder={id === "name" ? "" : editorPageText.optional[screen.language]}
      onFocus={() => screen.form.focus(id)}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        screen.set(id, currentTarget.value);
      }}
      onBlur={() => setTyped(null)}
    />
  );
}

function Stepper({ screen, field }: FieldProps<"number">): VNode {
  const { id, value, least, most } = field;
  const label = fieldText[id].label[screen.language].trim();
  // What is being typed may be no value yet, as the 1 of a width of 15.
  const [typed, setTyped] = useState<string | null>(null);
  const step = (icon: "minus" | "plus", wanted: number): VNode => (
    <Tool
      icon={icon}
      label={stepperText[icon](label)[screen.language]}
      disabled={wanted < least || wanted > most}
      press={() => screen.set(id, wanted)}
    />
  );
  return (
    <div class="ed-stepper">
      {value < LONG_NUMBER && step("minus", value - 1)}
      <input
        id={`ed-${id}`}
        type="number"
        inputMode="numeric"
        min={least}
        max={most}
        value={typed ?? value}
        onFocus={({ currentTarget }) => {
          screen.form.focus(id);
          currentTarget.select();
        }}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          if (Number.isFinite(currentTarget.valueAsNumber)) screen.set(id, currentTarget.valueAsNumber);
        }}
        onBlur={() => setTyped(null)}
      />
      {value < LONG_NUMBER && step("plus", value + 1)}
    </div>
  );
}
