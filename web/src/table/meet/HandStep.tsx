import { useState } from "preact/hooks";
import { words } from "../../ui";
import { type Action, BOARD_SIZE } from "../betting/actions";
import { isLegal } from "../betting/legality";
import { commandOf } from "../play/commands";
import { HandControls } from "../play/HandControls";
import type { HandNotes } from "../play/handNotes";
import { KeyButton } from "../play/keys";
import { ResultList } from "../play/ResultList";
import type { ActionClock } from "../play/Turn";
import { type Names, seatName, streetName } from "../play/wording";
import { CardEntry } from "./CardEntry";
import type { FreezeOutLink } from "./freezeOutLink";
import type { Replayed } from "./replay";

const t = words({
  result: ["Result", "结果"],
  confirm: ["Confirm", "确认"],
  final: ["After this only the director can correct it.", "确认后只有裁判长可以更正。"],
  shows: ["{seat} shows", "{seat}亮牌"],
});

interface HandProps {
  current: Replayed;
  names: Names;
}

export function HandResult({ current, names }: HandProps) {
  return (
    <>
      <h2>{t("result")}</h2>
      <ResultList names={names} results={current.results ?? {}} />
    </>
  );
}

interface HandStepProps extends HandProps {
  queue: Pick<FreezeOutLink, "enter">;
  clock: ActionClock;
  notes: HandNotes;
}

export function HandStep({ queue, current, names, clock, notes }: HandStepProps) {
  const { hand, cards, entries, results } = current;
  // Streets and shows wait here for their cards. An undo, or another device's entry, drops them.
  const [asked, setAsked] = useState<{ actions: Action[]; after: number }>();
  const [next, ...later] = asked?.after === entries.length ? asked.actions : [];
  if (asked && !next) setAsked(undefined);
  if (results) {
    return (
      <>
        <HandResult {...{ current, names }} />
        <KeyButton kind="primary" size="large" shortcut="Enter" onClick={() => queue.enter({ kind: "confirm" })}>
          {t("confirm")}
        </KeyButton>
        <small>{t("final")}</small>
      </>
    );
  }
  if (next && isLegal(hand, next)) {
    const isShow = next.kind === "show";
    const enter = (entered: string[]) => {
      queue.enter({ ...commandOf(next), cards: entered });
      setAsked({ actions: later, after: entries.length + 1 });
    };
    return (
      <CardEntry
        key={entries.length}
        title={isShow ? t("shows", { seat: seatName(next.seat) }) : streetName(hand.street + 1)}
        name={isShow ? names[next.seat] : undefined}
        count={isShow ? 2 : (BOARD_SIZE[hand.street + 1] ?? 0) - cards.board.length}
        seen={[...cards.board, ...Object.values(cards.shown).flatMap((held) => held ?? [])]}
        onDone={enter}
        onBack={() => setAsked(undefined)}
      />
    );
  }
  const take = (actions: Action[]) => {
    if (actions.some(({ kind }) => kind === "deal" || kind === "show")) setAsked({ actions, after: entries.length });
    else for (const action of actions) queue.enter(commandOf(action));
  };
  return <HandControls {...{ hand, names, clock, notes }} onActions={take} />;
}
