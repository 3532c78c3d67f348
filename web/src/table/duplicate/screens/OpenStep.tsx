import { useRef, useState } from "preact/hooks";
import { Button, Dialog, Field, Notice, PlayerName, words } from "../../../ui";
import { Absentees } from "../../play/Absentees";
import { KeyButton, useKeys } from "../../play/keys";
import { useNote } from "../../play/notes";
import { seatName } from "../../play/wording";
import type { Desk } from "../desk";
import { doubtAbout, type SealDoubt } from "../sealCode";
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
  malformed: [
    "That is not a seal’s code. Type its last six characters, or leave the box empty.",
    "这不是封条代码。请输入最后六位，或留空。",
  ],
  elsewhere: [
    "That code is another deck’s. Correct it if it is mistyped; starting with it again stops the deal.",
    "这是另一副牌的代码。如果输错了请更正；再次用它开始将中止本副牌。",
  ],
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

/** Those who have sat down since the table last opened a deal. */
function newSeats({ setup, lastOpened }: Situation, deal: number) {
  const since = seatingsOn(setup, deal).filter((seating) => seating.first_deal > (lastOpened?.deal ?? 1));
  return since.map(({ player }) => player?.seat);
}

/** Between deals: the names when somebody new sits down (D9), then the seal (P3). */
export function OpenStep(props: StepProps) {
  const { desk, situation, deal } = props;
  const seated = seatingsOn(situation.setup, deal).map(({ player }) => player?.player_id);
  const [hasChecked, setChecked] = useNote("names-checked", `${situation.view.session}/${seated}`, false);
  const hasNewPlayer = newSeats(situation, deal).length > 0;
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

function SealCheck({ desk, situation, deal }: StepProps) {
  const { view, seats, names, lastOpened, isOffline } = situation;
  const { table } = desk.link.pass;
  const stillAbsent = lastOpened?.hand?.setup.absent?.filter((seat) => !newSeats(situation, deal).includes(seat));
  // Marks hold until a deal is opened with them, whichever deal that is.
  const [marked, setMarked] = useNote("absent", `${view.session}/${lastOpened?.deal}`, stillAbsent ?? []);
  const [doubt, setDoubt] = useState<SealDoubt>();
  const [doubtsSeal, setDoubtsSeal] = useState(false);
  const code = useRef<HTMLInputElement>(null);
  const absent = marked.filter((seat) => seats.includes(seat));
  const close = () => setDoubtsSeal(false);
  const stop = () => {
    desk.enter({ kind: "seal_broken", text: code.current?.value.trim() });
    close();
  };
  const start = () => {
    const typed = code.current?.value.trim() ?? "";
    const found = doubtAbout(typed, { session: view.session, table, deal });
    // Online, the server tells a slip from another deck's code by its check.
    if (!found || (found === "elsewhere" && !isOffline)) return desk.open(absent, typed);
    if (doubt === "elsewhere") return stop();
    setDoubt(found);
    code.current?.select();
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
        {t("sealSays", { session: view.session, table })} <strong class="seal-deal">{t("deal", { deal })}</strong>
      </p>
      <KeyButton kind="primary" size="large" shortcut="Enter" onClick={start}>
        {t("start", { deal })}
      </KeyButton>
      <Field label={t("code")}>
        {(attributes) => (
          <input
            {...attributes}
            ref={code}
            maxLength={60}
            autocomplete="off"
            onKeyDown={startOnEnter}
            onInput={() => setDoubt(undefined)}
          />
        )}
      </Field>
      {doubt && <Notice tone="danger">{t(doubt)}</Notice>}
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
