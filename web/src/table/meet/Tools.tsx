import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { clockTitle } from "../../meet/ClockFace";
import { Button, Dialog, words } from "../../ui";
import { isLegal } from "../betting/legality";
import { BareResult } from "../play/BareResult";
import type { HandNotes } from "../play/handNotes";
import { KeyButton } from "../play/keys";
import { type Names, seatName } from "../play/wording";
import type { FreezeOutLink } from "./freezeOutLink";
import { type Entry, type Replayed, resultRange } from "./replay";
import { UndoEntry } from "./UndoEntry";

const t = words({
  menu: ["Something is wrong", "出现问题"],
  kill: ["The director killed a hand", "裁判长判某手牌为死牌"],
  bare: ["I lost track: enter only the result", "记录跟丢了：仅录结果"],
  whose: [
    "The hand is folded, and its chips stay in the pot. Whose is it?",
    "该手牌按弃牌处理，已下的筹码留在底池。是哪位选手？",
  ],
});

interface ToolsProps {
  queue: FreezeOutLink;
  current?: Replayed;
  names: Names;
  notes: HandNotes;
  clockControls: ComponentChildren;
}

/** Under the table: undo, the outcome of an irregularity (H7), and the clock. */
export function Tools({ queue, current, names, notes, clockControls }: ToolsProps) {
  const [topic, setTopic] = useState<"menu" | "kill" | "bare" | "clock">();
  const last = current?.entries.at(-1);
  const hand = last && !["propose", "bare_result"].includes(last.kind) ? current?.hand : undefined;
  const close = () => setTopic(undefined);
  const enter = (entry: Entry) => {
    queue.enter(entry);
    close();
  };
  const seats = Object.keys(names).map(Number);
  const killable = seats.filter((seat) => hand && isLegal(hand, { kind: "kill", seat }));
  if (topic && topic !== "clock" && !hand) close();
  return (
    <>
      <UndoEntry {...{ queue, current, notes }} />
      <KeyButton shortcut="W" disabled={!hand} onClick={() => setTopic("menu")}>
        {t("menu")}
      </KeyButton>
      <Button onClick={() => setTopic("clock")}>{clockTitle()}</Button>
      {topic && (
        <Dialog key={topic} title={topic === "clock" ? clockTitle() : t(topic)} onClose={close}>
          {topic === "clock" && clockControls}
          {topic === "menu" && killable.length > 0 && <Button onClick={() => setTopic("kill")}>{t("kill")}</Button>}
          {topic === "menu" && <Button onClick={() => setTopic("bare")}>{t("bare")}</Button>}
          {topic === "kill" && <p>{t("whose")}</p>}
          {topic === "kill" &&
            killable.map((seat) => (
              <Button key={seat} onClick={() => enter({ kind: "kill", seat })}>
                <span class="name">{`${seatName(seat)} · ${names[seat]}`}</span>
              </Button>
            ))}
          {topic === "bare" && hand && (
            <BareResult
              {...{ hand, names }}
              rangeOf={(seat) => resultRange(hand.setup, seat)}
              seatCount={Math.max(...seats)}
              onSubmit={(chips) => enter({ kind: "bare_result", chips })}
            />
          )}
        </Dialog>
      )}
    </>
  );
}
