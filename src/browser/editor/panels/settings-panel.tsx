import type { InputHTMLAttributes, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { EditorView } from "../../../app/editor-view.js";
import type { Field } from "../../../editor/fields.js";
import { MAX_TEXT } from "../../../editor/form.js";
import { editorPageText, stepperText } from "../../../text/editing/page.js";
import { fieldText, groupText } from "../../../text/editing/settings.js";
import { printable } from "../../../text/text.js";
import { Tool } from "../buttons.js";
import type { EditorScreen } from "../editor-screen.js";
import { ParOffer } from "./par-offer.js";

/** A number this large is so long that it needs the room of its buttons. */
const LONG_NUMBER = 100_000;

export function SettingsPanel({ screen, view }: { screen: EditorScreen; view: EditorView }): VNode {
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
          {group === "mission" && <ParOffer screen={screen} view={view} />}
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

type Typing = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  "id" | "value" | "enterKeyHint" | "onInput" | "onBlur"
>;

/** Returns the props that all text boxes share. A draft is applied on Enter, or when the author moves the focus out. */
function typing({ screen, field: { id, value } }: FieldProps): Typing {
  const { form } = screen;
  return {
    id: `ed-${id}`,
    value: form.typed !== null && form.focused.id === id ? form.typed : printable(String(value)),
    enterKeyHint: "done",
    onInput: ({ currentTarget }) => screen.type(id, currentTarget.value),
    // A box also gets this event when the window loses the focus, and in Chromium in the middle of a render that
    // removes it. Only afterwards can we tell whether the author left it, and is it safe to render again.
    onBlur: ({ currentTarget: box }) =>
      queueMicrotask(() => box.isConnected && document.activeElement !== box && screen.finishTyping()),
  };
}

function TextInput({ screen, field }: FieldProps<"text">): VNode {
  return (
    <input
      {...typing({ screen, field })}
      maxLength={MAX_TEXT}
      autocomplete="off"
      placeholder={field.id === "name" ? "" : editorPageText.optional[screen.language]}
      onFocus={() => screen.enterField(field.id)}
    />
  );
}

function Stepper({ screen, field }: FieldProps<"number">): VNode {
  const { id, value, least, most } = field;
  const label = fieldText[id].label[screen.language].trim();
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
        {...typing({ screen, field })}
        type="number"
        inputMode="numeric"
        min={least}
        max={most}
        onFocus={({ currentTarget }) => {
          screen.enterField(id);
          if (screen.form.typed === null) currentTarget.select();
        }}
      />
      {value < LONG_NUMBER && step("plus", value + 1)}
    </div>
  );
}
