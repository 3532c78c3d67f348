import type { ComponentChildren } from "preact";
import { classes } from "./format";

export interface ButtonProps {
  children: ComponentChildren;
  /** A screen has one "primary" button: its next step. */
  kind?: "primary" | "plain" | "danger" | "quiet";
  size?: "small" | "large";
  /** The key that does the same, shown on the button. */
  shortcut?: string;
  /** For a button that is meant to be pressed again at once, on a page that ignores double taps. */
  repeats?: "quickly" | "freely";
  /** Makes it a link. */
  href?: string;
  newTab?: boolean;
  submit?: boolean;
  busy?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  /** For a button whose content is not words. */
  label?: string;
  class?: string;
  onClick?: () => void;
}

export function Button(props: ButtonProps) {
  const look = classes("button", `button-${props.kind ?? "plain"}`, props.size && `button-${props.size}`, props.class);
  if (props.href !== undefined) {
    return (
      <a class={look} href={props.href} target={props.newTab ? "_blank" : undefined} aria-label={props.label}>
        {props.children}
      </a>
    );
  }
  return (
    <button
      class={look}
      type={props.submit ? "submit" : "button"}
      disabled={props.disabled || props.busy}
      aria-busy={props.busy}
      aria-pressed={props.pressed}
      aria-label={props.label}
      aria-keyshortcuts={props.shortcut}
      data-repeats={props.repeats}
      onClick={() => props.onClick?.()}
    >
      {props.children}
      {props.shortcut && <Key name={props.shortcut} />}
    </button>
  );
}

/** Drawn by the style sheet, so that it is no part of its button's text. */
function Key({ name }: { name: string }) {
  return <span class="key" aria-hidden="true" data-key={name === "Escape" ? "Esc" : name} />;
}
