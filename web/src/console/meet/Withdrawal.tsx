import { useState } from "preact/hooks";
import { call } from "../../api";
import type { ContestView } from "../../api/generated/contest_views";
import { type Entry, listEntries, withdrawEntry } from "../../api/generated/entries";
import type { Live } from "../../meet/contestLink";
import { withTag } from "../../meet/namesakes";
import { meetTerm, playerName } from "../../meet/wording";
import { Form, Notice, SelectField, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { callWithConsent } from "../parts/consent";
import { DialogButton, ReasonField, useFields, useRequestId } from "../parts/forms";

const t = words({
  title: ["Withdraw a player", "选手退赛"],
  submit: ["Withdraw the player", "确认退赛"],
  next: [
    "Next in line is {name}, who takes the place and its drawn number.",
    "下一位替补是 {name}，将接替该名额及其签号。",
  ],
  byLadder: [
    "The qualifier is open. Whoever is next on its ladder takes the place and the drawn number.",
    "预选赛尚未结束，将由积分榜上的下一位选手接替该名额和签号。",
  ],
  nobody: ["There is no reserve to take the place.", "没有替补可以接替该名额。"],
  inPlay: [
    "Play has started, so nobody takes the place. The player’s results so far stand. Whoever has played no game is placed last.",
    "比赛已经开始，不再递补。该选手已有的成绩保留；一局未赛者名次列最后。",
  ],
  replaced: ["{name} takes the place.", "{name} 已递补。"],
});

interface Props extends EventProps, Live {
  /** The reserves are brought into line with a reopened qualifier's ladder only when one is called. */
  isLadderOpen: boolean;
}

/** Its winner may prove to be absent too (M6). */
const hasMedalByWalkover = ({ knockout }: ContestView) =>
  knockout?.matches.some((match) => match.round === 3 && match.walkover && match.winner_id);

/** Before the start the next in line comes in (M1); afterwards the player only leaves. */
export function Withdrawal(props: Props) {
  const { setup, decided } = props.view;
  if (!setup?.players.length || setup.phase === "finished" || (decided && !hasMedalByWalkover(props.view))) return null;
  return <DialogButton label={t("title")}>{(close) => <WithdrawalForm {...props} close={close} />}</DialogButton>;
}

function WithdrawalForm({
  event: { event_id },
  reload,
  view,
  link,
  isLadderOpen,
  close,
}: Props & { close: () => void }) {
  const isLive = view.setup?.phase === "live";
  const id = useRequestId();
  const [{ player_id, reason }, field] = useFields({ player_id: "", reason: "" });
  const [replacement, setReplacement] = useState<Entry>();
  const entries = useLoad(() => call(listEntries, { event_id }), []).data?.entries;
  const next = entries?.find((entry) => entry.status === "reserve");
  const options = (view.setup?.players ?? []).map((one) => [one.player_id, playerName(view, one.player_id)] as const);
  const nameOf = ({ name, id, team }: Entry) =>
    withTag(
      name,
      entries?.some((other) => other.name === name && (other.id !== id || other.team !== team)) ? id || team : "",
    );
  const inLine = next ? t("next", { name: nameOf(next) }) : t("nobody");
  const submit = async () => {
    if (isLive) return link.submit({ id, departure: { player_id } }, reason).then(close);
    const done = await callWithConsent(withdrawEntry, { event_id, player_id, reason });
    reload();
    return done.replacement ? setReplacement(done.replacement) : close();
  };
  if (replacement) return <Notice tone="good">{t("replaced", { name: nameOf(replacement) })}</Notice>;
  return (
    <Form submitLabel={t("submit")} submitKind="danger" disabled={!player_id} onSubmit={submit}>
      <SelectField label={meetTerm("player")} options={[["", "…"], ...options]} {...field("player_id")} />
      {entries && <Notice>{isLive ? t("inPlay") : isLadderOpen ? t("byLadder") : inLine}</Notice>}
      <ReasonField {...field("reason")} />
    </Form>
  );
}
