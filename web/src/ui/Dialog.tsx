import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import { classes } from "./format";
import { words } from "./language";

const t = words({ close: ["Close", "关闭"] });

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ComponentChildren;
}

/** Modal for as long as it is drawn: `{open && <Dialog …>}`. */
export function Dialog({ title, onClose, wide, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  const cancel = (event: Event) => {
    // A file picker's own "cancel" bubbles up to here.
    if (event.target !== element.current) return;
    event.preventDefault();
    onClose();
  };
  return (
    <dialog ref={element} class={classes("dialog", wide && "dialog-wide")} aria-labelledby={id} onCancel={cancel}>
      <h2 id={id}>{title}</h2>
      <div class="stack">{children}</div>
      <Button kind="quiet" class="dialog-close" label={t("close")} onClick={onClose}>
        ✕
      </Button>
    </dialog>
  );
}
