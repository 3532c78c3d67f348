import { useState } from "preact/hooks";
import { audience, Button, Dialog, Form, SelectField, TextField, words } from "../../../ui";
import type { Hand } from "../../betting/hand";
import { isLegal } from "../../betting/legality";
import { BareResult } from "../../play/BareResult";
import { KeyButton } from "../../play/keys";
import { type Names, seatName } from "../../play/wording";
import type { Desk } from "../desk";
import type { Situation } from "../situation";

const titles = words({
  menu: ["Something is wrong", "出现问题"],
  call_director: ["Call the director", "呼叫裁判长"],
  board_differs: ["The board on the table differs", "桌面公共牌与屏幕不一致"],
  exposed: ["The dealer exposed a card", "发牌员露牌"],
  kill: ["The director killed a hand", "裁判长判某手牌为死牌"],
  bare_result: ["I lost track: enter only the result", "记录跟丢了：仅录结果"],
  fouled: ["The director fouled the deal", "裁判长判本副作废"],
});

const t = words({
  call_director: ["The director sees the call on the floor map.", "裁判长会在“赛场”页面看到呼叫。"],
  board_differs: [
    "Stop play, and leave the cards as they lie. This calls the director.",
    "请暂停比赛，保持桌面原样。这将呼叫裁判长。",
  ],
  exposed: [
    "That player is out of the hand and scores the average; play goes on. Not for a player who shows their own cards.",
    "该手牌为死牌并记平均分，其他选手继续。选手自己亮牌不适用。",
  ],
  kill: ["The hand is folded, and its chips stay in the pot.", "该手牌按弃牌处理，已下的筹码留在底池。"],
  fouled: [
    "Only on the director’s word. Everyone here gets the average, and it cannot be undone.",
    "须经裁判长同意。本桌选手均记平均分，且无法撤销。",
  ],
  raiseHand: ["This device is offline, so raise your hand too.", "此设备处于离线状态，请同时举手示意。"],
  note: ["Note (optional)", "说明（可选）"],
  whose: ["Whose hand", "哪位选手"],
  record: ["Record it", "记录"],
});

type Report = "call_director" | "board_differs" | "fouled";
type Topic = Report | "menu" | "exposed" | "kill" | "bare_result";

interface ToolProps {
  desk: Desk;
  situation: Situation;
}

function topicsFor({ desk, situation: { current, isOffline } }: ToolProps): Topic[] {
  const hand = current?.hand;
  if (!hand) return [];
  const topics: Topic[] = hand.street ? ["board_differs"] : [];
  if (desk.link.pass.role !== "recorder") return topics;
  if (current.status === "playing") {
    topics.push(...(["exposed", "kill"] as const).filter((kind) => seatsFor(hand, kind).length), "bare_result");
  }
  // Online, the director fouls a deal from the console.
  return isOffline ? [...topics, "fouled"] : topics;
}

const seatsFor = (hand: Hand, kind: "exposed" | "kill") =>
  [...hand.chips.keys()].filter((seat) => isLegal(hand, { kind, seat }));

/** The director and dealer settle an irregularity; these enter the outcome (H7, D6). */
export function Irregularities(props: ToolProps) {
  const [topic, setTopic] = useState<Topic>();
  const topics = topicsFor(props);
  // The table may move on under an open dialog.
  const isOpen = topic === "call_director" || (topic === "menu" ? topics.length > 0 : topic && topics.includes(topic));
  if (topic && !isOpen) setTopic(undefined);
  return (
    <>
      <KeyButton shortcut="W" disabled={!topics.length} onClick={() => setTopic("menu")}>
        {titles("menu")}
      </KeyButton>
      <KeyButton shortcut="D" onClick={() => setTopic("call_director")}>
        {titles("call_director")}
      </KeyButton>
      {topic && isOpen && (
        <Dialog key={topic} title={titles(topic)} onClose={() => setTopic(undefined)}>
          {topic === "menu" ? (
            topics.map((each) => (
              <Button key={each} onClick={() => setTopic(each)}>
                {titles(each)}
              </Button>
            ))
          ) : (
            <TopicForm {...props} topic={topic} onDone={() => setTopic(undefined)} />
          )}
        </Dialog>
      )}
    </>
  );
}

function TopicForm({
  desk,
  situation,
  topic,
  onDone,
}: ToolProps & { topic: Exclude<Topic, "menu">; onDone: () => void }) {
  const { current, names, setup, isOffline } = situation;
  const [text, setText] = useState("");
  const enter: Desk["enter"] = (draft) => {
    desk.enter(draft);
    onDone();
  };
  if (topic === "call_director" || topic === "board_differs" || topic === "fouled") {
    const isFoul = topic === "fouled";
    return (
      <Form
        submitLabel={isFoul ? t("record") : titles("call_director")}
        submitKind={isFoul ? "danger" : "primary"}
        onSubmit={() => enter({ kind: topic, text })}
      >
        <p>
          {t(topic)} {isOffline && !isFoul && <strong>{t("raiseHand")}</strong>}
        </p>
        <TextField label={t("note")} hint={audience("director")} value={text} onChange={setText} maxLength={500} />
      </Form>
    );
  }
  const hand = current?.hand;
  if (!hand) return null;
  if (topic === "bare_result") {
    return (
      <BareResult
        isFlagged
        hand={hand}
        names={names}
        seatCount={setup.rules.seats}
        onSubmit={(chips) => enter({ kind: topic, chips })}
      />
    );
  }
  const rule = (seat: number) => {
    desk.act([{ kind: topic, seat }]);
    onDone();
  };
  return <DeadHand rule={t(topic)} seats={seatsFor(hand, topic)} names={names} onSubmit={rule} />;
}

function DeadHand(props: { rule: string; seats: number[]; names: Names; onSubmit: (seat: number) => void }) {
  const [seat, setSeat] = useState(0);
  const options = props.seats.map((each) => [each, `${seatName(each)} · ${props.names[each]}`] as const);
  return (
    <Form submitLabel={t("record")} disabled={!props.seats.includes(seat)} onSubmit={() => props.onSubmit(seat)}>
      <p>{props.rule}</p>
      <SelectField<number> label={t("whose")} value={seat} onChange={setSeat} options={[[0, "…"], ...options]} />
    </Form>
  );
}
