import { useState } from "preact/hooks";
import { Dialog, Form, Notice, NumberField, SelectField, words } from "../../ui";
import type { Action, Kind, Legal } from "../betting/actions";
import type { Hand } from "../betting/hand";
import { bindingOutOfTurn } from "../betting/irregularities";
import { KeyButton } from "./keys";
import { actionName, kindName, type Names, seatName } from "./wording";

const t = words({
  outOfTurn: ["Out of turn", "抢先行动"],
  rule: [
    "Note it here, and go on with the player whose turn it is. It binds unless the bet changes first; a fold always binds.",
    "先记在这里，再继续记录轮到的选手。若此前下注额没有变化，该行动有效；弃牌始终有效。",
  ],
  who: ["Who acted early", "谁抢先行动"],
  what: ["What they did", "做了什么"],
  amount: ["To how much", "到多少"],
  note: ["Note it", "记下"],
  binds: ["Acted out of turn, and is held to it:", "曾抢先行动，该行动有效："],
  free: ["Acted out of turn, but is not held to it and may act afresh.", "曾抢先行动，但不受其约束，可重新行动。"],
});

/** What a player did before their turn, and how the hand stood then. */
export interface EarlyAction {
  action: Action;
  price: number;
  logLength: number;
}

interface OutOfTurnProps {
  hand: Hand;
  names: Names;
  onNote: (early: EarlyAction) => void;
}

export function OutOfTurnButton(props: OutOfTurnProps) {
  const [isOpen, setOpen] = useState(false);
  const note = (early: EarlyAction) => {
    props.onNote(early);
    setOpen(false);
  };
  return (
    <>
      <KeyButton shortcut="O" disabled={!othersToAct(props.hand).length} onClick={() => setOpen(true)}>
        {t("outOfTurn")}
      </KeyButton>
      {isOpen && (
        <Dialog title={t("outOfTurn")} onClose={() => setOpen(false)}>
          <OutOfTurnForm {...props} onNote={note} />
        </Dialog>
      )}
    </>
  );
}

const othersToAct = (hand: Hand) => hand.live.filter((seat) => seat !== hand.actor && hand.at(seat).stack > 0);

function OutOfTurnForm({ hand, names, onNote }: OutOfTurnProps) {
  const seats = othersToAct(hand).sort((a, b) => a - b);
  // Nearly always it is the next player who has acted too soon.
  const [seat, setSeat] = useState(seats.find((each) => each > (hand.actor ?? 0)) ?? seats[0] ?? 0);
  const [kind, setKind] = useState<Kind>("fold");
  const [amount, setAmount] = useState(hand.price + hand.fullRaise);
  const kinds: Kind[] = ["fold", "check", "call", hand.price ? "raise" : "bet", "all_in"];
  const isSized = kind === "bet" || kind === "raise";
  const action = { kind, seat, amount: isSized ? amount : 0 };
  return (
    <Form submitLabel={t("note")} onSubmit={() => onNote({ action, price: hand.price, logLength: hand.log.length })}>
      <p>{t("rule")}</p>
      <SelectField
        label={t("who")}
        value={seat}
        onChange={setSeat}
        options={seats.map((each) => [each, `${seatName(each)} · ${names[each]}`])}
      />
      <SelectField
        label={t("what")}
        value={kind}
        onChange={setKind}
        options={kinds.map((each) => [each, kindName(each)])}
      />
      {isSized && <NumberField label={t("amount")} value={amount} onChange={setAmount} min={1} />}
    </Form>
  );
}

interface ReminderProps {
  hand: Hand;
  legal: Legal;
  noted: readonly EarlyAction[];
  onActions: (actions: Action[]) => void;
}

/** Says what a player who acted early is held to, at their first turn after it (H7). */
export function OutOfTurnReminder({ hand, legal, noted, onActions }: ReminderProps) {
  const isDue = ({ action, logLength }: EarlyAction) =>
    action.seat === legal.seat &&
    !hand.log.slice(logLength).some(({ seat, kind }) => seat === legal.seat || kind === "deal");
  const early = noted.filter(isDue).at(-1);
  if (!early) return null;
  const bound = bindingOutOfTurn(hand, legal, early.action, early.price);
  if (!bound) return <Notice>{t("free")}</Notice>;
  const enter = (
    <KeyButton shortcut="B" onClick={() => onActions([bound])}>
      {actionName(bound)}
    </KeyButton>
  );
  return (
    <Notice tone="warning" actions={enter}>
      {t("binds")}
    </Notice>
  );
}
