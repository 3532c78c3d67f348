import { useEffect, useState } from "preact/hooks";
import { Client } from "../../api/client";
import type { Pass } from "../pass";
import { Link } from "./link";
import { CopyStore } from "./store";

/** Runs a pass's link while the page shows it. Tabs share one store, so the newest tab stops the others. */
export function useLink(pass: Pass) {
  const [state, setState] = useState<{ link?: Link; error?: unknown; isElsewhere?: boolean }>({});
  useEffect(() => {
    const name = `${pass.event_id}/${pass.table}/${pass.role}`;
    const tabs = new BroadcastChannel(name);
    let link: Link | undefined;
    let isOver = false;
    const lookAgain = () => link?.lookAgain();
    const stop = () => {
      isOver = true;
      link?.stop();
      tabs.close();
      for (const change of ["online", "offline"]) removeEventListener(change, lookAgain);
    };
    for (const change of ["online", "offline"]) addEventListener(change, lookAgain);
    tabs.postMessage("opened");
    tabs.onmessage = () => {
      stop();
      setState({ isElsewhere: true });
    };
    CopyStore.open(name).then(
      ([store, copy]) => {
        if (isOver) return;
        link = new Link(pass, new Client(pass.credential), store, copy);
        link.start();
        setState({ link });
      },
      (error) => setState({ error }),
    );
    return stop;
  }, [pass.pass_id]);
  return state;
}
