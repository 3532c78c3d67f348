import { classes, words } from "../../ui";
import type { Hand } from "../betting/hand";
import { playedLine } from "./wording";

const t = words({ entries: ["Entries, latest first", "记录（最新在前）"] });

export function HandLog({ hand }: { hand: Hand }) {
  if (!hand.log.length) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard
    <ol class="log" aria-label={t("entries")} tabIndex={0}>
      {hand.log
        .map((played, index) => (
          <li key={index} class={classes(played.kind === "deal" && "log-street")}>
            {playedLine(played)}
          </li>
        ))
        .reverse()}
    </ol>
  );
}
