import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { actionText } from "../../text/game.js";
import type { Language } from "../../text/text.js";

interface Props {
  readonly heading: string;
  readonly language: Language;
  readonly children: ComponentChildren;
  submit(form: HTMLFormElement): void;
  cancel(): void;
}

/** A modal dialog. Keys that are pressed in it do not reach the game. */
export function Dialog({ heading, language, children, submit, cancel }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("input")?.select();
  }, []);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    submit(event.target as HTMLFormElement);
  };
  return (
    <dialog ref={dialog} class="dialog" aria-label={heading} onClose={cancel}>
      <form onSubmit={onSubmit}>
        <h2>{heading}</h2>
        {children}
        <button type="button" class="button" onClick={cancel}>
          <span>{actionText.cancel[language]}</span>
        </button>
      </form>
    </dialog>
  );
}
