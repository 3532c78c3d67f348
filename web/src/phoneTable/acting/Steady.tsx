import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useLasting } from "../../ui";

// About as long as it takes to see a change and hold back a thumb that was on its way.
const SETTLE_MS = 450;
const CLICK_AFTER_RELEASE_MS = 200;

const press = { downAtMs: 0, upAtMs: 0 };
addEventListener("pointerdown", () => Object.assign(press, { downAtMs: performance.now() }), true);
addEventListener("pointerup", () => Object.assign(press, { upAtMs: performance.now() }), true);

interface SteadyProps {
  class: string;
  children: (isReady: boolean) => ComponentChildren;
}

/**
 * Controls that take no press that was meant for what stood there before. Give it a `key` that changes with their
 * meaning.
 */
export function Steady({ children, ...props }: SteadyProps) {
  const isReady = useLasting(true, SETTLE_MS);
  const readyAtMs = useRef(Infinity);
  if (isReady) readyAtMs.current = Math.min(readyAtMs.current, performance.now());
  const dropEarlyPress = (click: Event) => {
    const endsPress = performance.now() - press.upAtMs < CLICK_AFTER_RELEASE_MS;
    if (endsPress && press.downAtMs < readyAtMs.current) click.stopPropagation();
  };
  return (
    <div class={props.class} data-settling={!isReady || undefined} onClickCapture={dropEarlyPress}>
      {children(isReady)}
    </div>
  );
}
