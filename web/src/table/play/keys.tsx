import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, type ButtonProps } from "../../ui";

/** "F", "7" or "Enter". On a Cyrillic or Chinese layout, a key counts by its place. */
export function keyName({ key, code }: KeyboardEvent): string {
  if (/^[a-z0-9]$/i.test(key)) return key.toUpperCase();
  return /^(?:Key|Digit)(\w)$/.exec(code)?.[1] ?? key;
}

function isMeantForSomethingElse(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  if (document.querySelector("dialog[open]")) return true;
  const owners =
    event.key === "Enter" ? "input, textarea, select, button, a" : "input:not([type=checkbox]), textarea, select";
  return event.target instanceof Element && event.target.matches(owners);
}

/** Offers each key press to `take`, which says whether it used it. A held key counts once. */
export function useKeys(take: (key: string) => boolean): void {
  const latest = useRef(take);
  latest.current = take;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (!event.repeat && !isMeantForSomethingElse(event) && latest.current(keyName(event))) event.preventDefault();
    };
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}

/** A button that its key also presses, so that a key works exactly when its button is on offer. */
export function KeyButton(props: ButtonProps & { onClick: () => void }) {
  useKeys((key) => {
    const isPressed = key === props.shortcut && !props.disabled;
    if (isPressed) props.onClick();
    return isPressed;
  });
  return <Button {...props} />;
}

/** A clicked button would keep the focus, and with it the Enter meant for the next step. Tab still reaches it. */
export function keepFocusOffButtons(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest("button, a")) event.preventDefault();
}
