import { useLayoutEffect } from "preact/hooks";
import { isPassRefused } from "../../../link/link";
import { Badge, Button, Notice, useHasPassed, useLasting, words } from "../../../ui";
import type { Action } from "../../betting/actions";
import { isPlayedOut } from "../../betting/hand";
import { JoinAgainButton } from "../../LinkNotices";
import { HandControls } from "../../play/HandControls";
import { HandLog } from "../../play/HandLog";
import { useHandNotes } from "../../play/handNotes";
import { KeyButton } from "../../play/keys";
import { useNote } from "../../play/notes";
import { WinnerPicker } from "../../play/ShowControls";
import { UndoButton } from "../../play/TableLayout";
import { tapLine } from "../../play/wording";
import { entriesIn } from "../copy";
import { type Desk, undoneFrom } from "../desk";
import { answererLeaseEndMs } from "../presence";
import { hasAllCards, isProposal, type Replayed } from "../replay";
import type { Situation } from "../situation";
import { DealLayout } from "./DealLayout";
import { Irregularities } from "./Irregularities";
import { OpenStep } from "./OpenStep";
import { Points } from "./Points";
import { ConfirmOrDispute, Result } from "./ResultStep";
import { HaltNotice, haltOf } from "./Waits";
import { commandLine } from "./wording";

const t = words({
  other: ["Another device is recording this table", "另一台设备正在记录本桌"],
  otherHow: [
    "Take over only if it has failed. It will be locked out, and you go on from where the screen stands.",
    "仅在那台设备故障时接管。接管后它将被锁定，你从屏幕上的当前进度继续。",
  ],
  takeOver: ["Take over this table", "接管本桌"],
  replaced: ["Another device has taken over", "另一台设备已接管本桌"],
  replacedHow: [
    "This one is locked out. Anything it had not sent goes to the director.",
    "此设备已被锁定。尚未发送的记录将转交裁判长。",
  ],
  offline: ["Keep recording: entries are kept", "请继续记录，记录已保存在本机"],
  oneMoment: ["One moment…", "请稍候…"],
  playOn: ["The director says to play on", "裁判长同意继续"],
  showResult: ["Show the result", "显示结果"],
  dealerConfirms: ["Waiting for the dealer to confirm on the tablet.", "等待发牌员在平板上确认。"],
  tableConfirms: ["Waiting for the dealer or the players to confirm.", "等待发牌员或选手确认。"],
  noTablet: [
    "The dealer’s tablet is not connected. Show this screen to the table before you confirm; the director is told.",
    "发牌员的平板未连接。确认前请让全桌查看此屏幕，系统将通知裁判长。",
  ],
  undoing: ["Taking the result back…", "正在撤销结果…"],
  undoingWhy: [
    "The table’s other screens may still show it, so this takes a few seconds. If it has been confirmed there, call the director.",
    "本桌其他屏幕可能仍显示该结果，需要等待几秒。如果已在那里确认，请呼叫裁判长。",
  ],
  interrupted: ["This device has joined again", "此设备已重新加入"],
  interruptedHow: [
    "It was recording this table, and nobody has taken over since.",
    "此前由它记录本桌，其间没有其他设备接管。",
  ],
  stillWaiting: [
    "Take over to send its {count} waiting {count|entry|entries}.",
    "接管后将发送 {count} 条待发送的记录。",
  ],
  confirmHere: ["Offline: show this screen to the table before you confirm.", "离线中：确认前请让全桌查看此屏幕。"],
  directorIsTold: ["{entry} (the director is told)", "{entry}（将通知裁判长）"],
});

// The server reports a show before it has fetched the cards, which follow at once unless dealing is down.
const CARDS_OVERDUE_MS = 1500;
// After a server restarts, the tablet may be back a little later than the recorder.
const RECONNECT_MS = 2000;

interface RecorderProps {
  desk: Desk;
  situation: Situation;
}

const dealName = ({ view, current }: Situation) => `${view.session}/${current?.deal}`;

export function Recorder({ desk, situation }: RecorderProps) {
  const { previous, view } = situation;
  const mayRecord = ["mine", "vacant"].includes(desk.tenure) && !isPassRefused(desk.link.state.value);
  const isUndoHeld = !useHasPassed(desk.link.leases.undoHeldUntilMs(desk.link.copy));
  const current = isUndoHeld ? desk.handBeforeUndo : situation.current;
  const tap = useHandNotes(dealName(situation)).lastTap(current?.hand);
  const tools = (
    <>
      <UndoButton
        last={current && !isUndoHeld ? undoLabel(current, tap) : undefined}
        onUndo={() => desk.undo(tap?.length)}
      />
      <Irregularities desk={desk} situation={{ ...situation, current }} />
    </>
  );
  return (
    <DealLayout
      situation={situation}
      shown={current ?? previous}
      status={mayRecord && situation.isOffline && <Badge tone="warning">{t("offline")}</Badge>}
      tools={mayRecord && view.phase !== "closed" && tools}
    >
      {mayRecord && isUndoHeld ? (
        <HeldUndo />
      ) : mayRecord ? (
        <NextStep key={dealName(situation)} desk={desk} situation={situation} />
      ) : (
        <LockedOut desk={desk} situation={situation} />
      )}
    </DealLayout>
  );
}

function undoLabel({ steps }: Replayed, tap?: Action[]): string | undefined {
  const command = steps[undoneFrom(steps)]?.command;
  if (!command) return undefined;
  const entry = tap && !isProposal(command) ? tapLine(tap) : commandLine(command);
  return ["street_dealt", "show", "time_called"].includes(command.kind) ? t("directorIsTold", { entry }) : entry;
}

function HeldUndo() {
  // Online it lasts one round trip.
  const isSlow = useLasting(true, 500);
  return isSlow ? <Notice title={t("undoing")}>{t("undoingWhy")}</Notice> : <p class="empty">{t("oneMoment")}</p>;
}

function LockedOut({ desk, situation }: RecorderProps) {
  if (desk.tenure === "replaced") {
    return (
      <div class="halt stack">
        <Notice tone="danger" title={t("replaced")}>
          {t("replacedHow")}
        </Notice>
        <JoinAgainButton pass={desk.link.pass} />
      </div>
    );
  }
  const isInterrupted = desk.tenure === "interrupted";
  if (desk.tenure !== "other" && !isInterrupted) return null;
  const count = entriesIn(desk.link.copy, "waiting").length;
  if (situation.view.phase === "closed") return <HaltNotice halt="closed" />;
  return (
    <>
      <h2>{t(isInterrupted ? "interrupted" : "other")}</h2>
      <p>
        {t(isInterrupted ? "interruptedHow" : "otherHow")} {isInterrupted && count > 0 && t("stillWaiting", { count })}
      </p>
      <Button kind="primary" size="large" disabled={situation.isOffline} onClick={() => desk.takeOver()}>
        {t("takeOver")}
      </Button>
      {situation.current?.hand && <HandLog hand={situation.current.hand} />}
    </>
  );
}

function NextStep({ desk, situation }: RecorderProps) {
  const { current, view, isOffline } = situation;
  const halt = haltOf(situation) ?? (desk.hasStoppedDeal ? "seal" : undefined);
  const [isWaived, setWaived] = useNote("play-on", `${dealName(situation)}/${halt}`, false);
  const mayWaive = isOffline && (halt === "paused" || halt === "seal" || halt === "new_match");
  if (!current || (halt && !(mayWaive && isWaived))) {
    return (
      <>
        {halt && <HaltNotice halt={halt} />}
        {mayWaive && <Button onClick={() => setWaived(true)}>{t("playOn")}</Button>}
        <Points situation={situation} />
      </>
    );
  }
  if (current.hand) return <HandStep desk={desk} situation={situation} current={current} />;
  // Only the server knows whether the table must wait, and it has yet to hear that the last hand is over.
  if (!isOffline && view.deal !== current.deal) return <p class="empty">{t("oneMoment")}</p>;
  return <OpenStep desk={desk} situation={situation} deal={current.deal} />;
}

function HandStep({ desk, situation, current }: RecorderProps & { current: Replayed }) {
  const { names, clock, isOffline, setup } = situation;
  const { hand, status, results } = current;
  useLayoutEffect(() => {
    if (desk.canPropose) desk.enter({ kind: "propose" });
  });
  const isSending = entriesIn(desk.link.copy, "waiting").length > 0;
  const awaitsCards = hand?.phase === "showdown" && !hasAllCards(current);
  const areCardsOverdue = useLasting(awaitsCards && !isSending, CARDS_OVERDUE_MS);
  const isUnattended = useHasPassed(desk.link.onThisDevice(answererLeaseEndMs(situation.view)));
  const isAlone = useLasting(isUnattended, RECONNECT_MS) && !setup.rules.recorder_may_confirm;
  const notes = useHandNotes(dealName(situation));
  if (!hand) return null;
  if (results) {
    const mayConfirm = setup.rules.recorder_may_confirm || isOffline || isAlone;
    return (
      <>
        <Result replayed={current} names={names} />
        {(isOffline || isAlone) && <p>{t(isOffline ? "confirmHere" : "noTablet")}</p>}
        {mayConfirm ? (
          <ConfirmOrDispute desk={desk} deal={current.deal} isAlone={isAlone} />
        ) : (
          <Notice>{t(setup.rules.players_may_confirm ? "tableConfirms" : "dealerConfirms")}</Notice>
        )}
      </>
    );
  }
  const controls = <HandControls {...{ hand, names, clock, notes }} onActions={(actions) => desk.act(actions)} />;
  if ((isOffline || areCardsOverdue) && hand.phase === "showdown") {
    const seats = [...hand.live].sort((a, b) => a - b);
    return (
      <>
        <WinnerPicker key={seats.join()} seats={seats} names={names} onPick={(winners) => desk.markWinners(winners)} />
        {status === "playing" && controls}
      </>
    );
  }
  if (!isPlayedOut(hand)) return controls;
  if (isSending || awaitsCards || status === "proposed") return <p class="empty">{t("oneMoment")}</p>;
  return (
    <KeyButton kind="primary" size="large" shortcut="Enter" onClick={() => desk.enter({ kind: "propose" })}>
      {t("showResult")}
    </KeyButton>
  );
}
