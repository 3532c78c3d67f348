import { useEffect, useState } from "preact/hooks";
import type { Store } from "./link";
import { CopyStore, type Storable } from "./store";

export interface Runnable {
  start(): void;
  stop(): void;
  lookAgain(): void;
}

/** Gives the function that stops it. */
function run(link: Runnable): () => void {
  const lookAgain = () => link.lookAgain();
  // A device that has slept may have lost its connection unawares.
  const onWaking = () => document.hidden || lookAgain();
  for (const change of ["online", "offline"]) addEventListener(change, lookAgain);
  document.addEventListener("visibilitychange", onWaking);
  link.start();
  return () => {
    link.stop();
    for (const change of ["online", "offline"]) removeEventListener(change, lookAgain);
    document.removeEventListener("visibilitychange", onWaking);
  };
}

/** Runs a link that stores nothing while the page shows it. */
export function useLink(link: Runnable): void {
  useEffect(() => run(link), [link]);
}

/** Runs a link on the copy that is stored under `name`. Tabs share that, so the newest tab stops the others. */
export function useStoredLink<Copy extends Storable, Made extends Runnable>(
  name: string,
  empty: Copy,
  make: (copy: Copy, store: Store<Copy>) => Made,
) {
  const [state, setState] = useState<{ link?: Made; error?: unknown; isElsewhere?: boolean }>({});
  useEffect(() => {
    const tabs = new BroadcastChannel(name);
    let stopLink: (() => void) | undefined;
    let isOver = false;
    const stop = () => {
      isOver = true;
      stopLink?.();
      tabs.close();
    };
    tabs.postMessage("opened");
    tabs.onmessage = () => {
      stop();
      setState({ isElsewhere: true });
    };
    CopyStore.open(name, empty)
      .then(([store, copy]) => {
        if (isOver) return;
        const link = make(copy, store);
        stopLink = run(link);
        setState({ link });
      })
      .catch((error) => setState({ error }));
    return stop;
  }, [name]);
  return state;
}
