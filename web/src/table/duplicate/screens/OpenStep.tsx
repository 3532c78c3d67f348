import { useRef, useState } from "preact/hooks";
import { Button, Dialog, Field, PlayerName, words } from "../../../ui";
import { Absentees } from "../../play/Absentees";
import { KeyButton, useKeys } from "../../play/keys";
import { seatName } from "../../play/wording";
import type { Desk } from "../desk";
import { seatingsOn } from "../seating";
import type { Situation } from "../situation";

const t = words({
  checkNames: ["Check the names", "核对姓名"],
  askEach: [
    "Ask each player’s name. If one differs, call the director.",
    "请逐一询问选手姓名。如有不符，请呼叫裁判长。",
  ],
  namesRight: ["The names are right", "姓名无误"],
  checkSeal: ["Check the deck’s seal", "核对封条"],
  sealSays: ["Session {session} · Table {table}", "第 {session} 场 · {table} 号桌"],
  deal: ["Deal {deal}", "第 {deal} 副"],
  code: ["Seal’s code (optional)", "封条代码（可选）"],
  start: ["Start deal {deal}", "开始第 {deal} 副"],
  badSeal: ["Seal wrong or broken", "封条有误或破损"],
  stopsDeal: ["This stops the deal and calls the director.", "这将中止本副牌并呼叫裁判长。"],
  stop: ["Stop the deal", "中止本副"],
});

interface StepProps {
  desk: Desk;
  situation: Situation;
  deal: number;
}

/** Between deals: the names when somebody new sits down (D9), then the seal (P3). */
export function OpenStep(props: StepProps) {
  const { desk, situation, deal } = props;
  const [hasChecked, setChecked] = useState(false);
  const hasNewPlayer = deal > 1 && seatingsOn(situation.setup, deal).some((seating) => seating.first_deal === deal);
  if (hasChecked || (desk.namesAreChecked && !hasNewPlayer)) return <SealCheck {...props} />;
  const agree = () => {
    desk.enter({ kind: "names_checked" });
    setChecked(true);
  };
  return (
    <>
      <h2>{t("checkNames")}</h2>
      <p class="muted">{t("askEach")}</p>
      <ul class="results names">
        {situation.seats.map((seat) => (
          <li key={seat}>
            <strong>{seatName(seat)}</strong> <PlayerName wrap name={situation.names[seat] ?? ""} />
          </li>
        ))}
      </ul>
      <KeyButton kind="primary" size="large" shortcut="Enter" onClick={agree}>
        {t("namesRight")}
      </KeyButton>
    </>
  );
}

function SealCheck({ desk, situation: { view, seats, names, previous }, deal }: StepProps) {
  const [marked, setMarked] = useState(previous?.hand?.setup.absent ?? []);
  const [doubtsSeal, setDoubtsSeal] = useState(false);
  const code = useRef<HTMLInputElement>(null);
  const absent = marked.filter((seat) => seats.includes(seat));
  const start = () => desk.open(absent, code.current?.value.trim() ?? "");
  const close = () => setDoubtsSeal(false);
  const stop = () => {
    desk.enter({ kind: "seal_broken", text: code.current?.value.trim() });
    close();
  };
  // A code starts with a digit, so a scanner can be used without clicking in the box first.
  useKeys((key) => {
    if (/^\d$/.test(key)) code.current?.focus();
    return false;
  });
  const startOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    start();
  };
  return (
    <>
      <h2>{t("checkSeal")}</h2>
      <p class="seal">
        {t("sealSays", { session: view.session, table: desk.link.pass.table })}{" "}
        <strong class="seal-deal">{t("deal", { deal })}</strong>
      </p>
      <KeyButton kind="primary" size="large" shortcut="Enter" onClick={start}>
        {t("start", { deal })}
      </KeyButton>
      <Field label={t("code")}>
        {(attributes) => (
          <input {...attributes} ref={code} maxLength={60} autocomplete="off" onKeyDown={startOnEnter} />
        )}
      </Field>
      <Absentees {...{ seats, names, absent }} onChange={setMarked} />
      <Button onClick={() => setDoubtsSeal(true)}>{t("badSeal")}</Button>
      {doubtsSeal && (
        <Dialog title={t("badSeal")} onClose={close}>
          <p>{t("stopsDeal")}</p>
          <Button kind="danger" onClick={stop}>
            {t("stop")}
          </Button>
        </Dialog>
      )}
    </>
  );
}
