import { useLayoutEffect, useRef } from "preact/hooks";
import { useObservable, words } from "../../ui";
import { ignoredPresses } from "./doubleTaps";

const t = words({
  ignored: ["{count} quick {count|repeat was|repeats were} not entered", "{count} 次过快的重复点按未录入"],
});

const SHOWN_MS = 2500;

/** Says that a press did nothing, so that a recorder who meant it enters it again. */
export function IgnoredPresses() {
  const count = useObservable(ignoredPresses);
  const element = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (!count) return;
    // Only a popover is drawn above an open dialog. Browsers without them show it in the page.
    element.current?.showPopover?.();
    const timer = setTimeout(() => ignoredPresses.set(0), SHOWN_MS);
    return () => {
      clearTimeout(timer);
      element.current?.hidePopover?.();
    };
  }, [count]);
  return (
    <p ref={element} class="ignored-presses" popover="manual" role="status">
      {count > 0 && t("ignored", { count })}
    </p>
  );
}
