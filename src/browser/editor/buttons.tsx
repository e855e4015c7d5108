import type { ComponentChildren, VNode } from "preact";
import { type IconName, LineIcon } from "./icons.js";

interface ButtonProps {
  readonly icon?: IconName;
  readonly label: string;
  readonly disabled?: boolean;
  press(): void;
}

interface ToolProps extends ButtonProps {
  readonly shortcut?: string;
  readonly chosen?: boolean;
  /** A click leaves the focus in a field, so that it does not apply what is typed there. */
  readonly leavesFocus?: boolean;
  readonly children?: ComponentChildren;
}

/** A clicked button must not keep the focus, or Space would click it again instead of painting. */
export function giveUpFocus(event: Event): void {
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
}

/** A picture, with its label and key where there is room for them. */
export function Tool(props: ToolProps): VNode {
  const { icon, label, shortcut, chosen, leavesFocus, disabled, press, children } = props;
  return (
    <button
      type="button"
      class="ed-tool"
      data-icon={icon}
      title={shortcut ? `${label} (${shortcut})` : label}
      aria-label={label}
      aria-pressed={chosen}
      disabled={disabled}
      onMouseDown={leavesFocus ? (event) => event.preventDefault() : giveUpFocus}
      onClick={press}
    >
      {icon && <LineIcon name={icon} />}
      {children}
      <span>{label}</span>
      {shortcut && <kbd>{shortcut}</kbd>}
    </button>
  );
}

/** A wide button in a panel, with a line that says more. */
export function Offer({ icon, label, about, disabled, press }: ButtonProps & { about?: string }): VNode {
  return (
    <button type="button" class="ed-offer" disabled={disabled} onMouseDown={giveUpFocus} onClick={press}>
      {icon && <LineIcon name={icon} />}
      <span>
        {label}
        {about && <small>{about}</small>}
      </span>
    </button>
  );
}
