import { useState } from "preact/hooks";
import { call } from "../../api";
import {
  addEntry,
  correctEntry,
  type Entry,
  reinstateEntry,
  substituteEntry,
  withdrawEntry,
} from "../../api/generated/entries";
import type { Event } from "../../api/generated/events";
import { previewRuling } from "../../api/generated/rulings";
import { audience, CheckField, Form, Notice, SelectField, TextField, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { CategoriesField, isSameList } from "../parts/CategoriesField";
import { callWithConsent } from "../parts/consent";
import { ReasonField, useFields, useRequestId } from "../parts/forms";
import { isMeet, isNight } from "../parts/kinds";
import { sessionInPlay } from "../parts/sessions";
import { Effect } from "../rulings/Effect";
import { nameOf, term } from "../wording/terms";

const t = words({
  add: ["Add", "添加"],
  late: [
    "A late entry takes an empty seat of the draw. If there is none, the draw is cancelled.",
    "补报的选手坐入已抽签的空位。如果没有空位，抽签将被取消。",
  ],
  latecomer: [
    "They take an empty seat from the next deal, or wait for the next round. Choose their name afterwards for their link.",
    "该选手从下一副起坐入空位，或等待下一轮。添加后点击其姓名可查看链接。",
  ],
  inMeet: [
    "They can play in every qualifier, with their link from Links.",
    "该选手可参加所有预选赛，其链接在“选手链接”页。",
  ],
  meetWithdrawal: [
    "They get no more games, and leave every ladder that has not finished. Their opponents keep their points. A finalist is withdrawn in the final itself.",
    "该选手不能再对局，并从所有未结束的积分榜中移出，对手的积分保留。已进入决赛的，请另在决赛中办理退赛。",
  ],
  meetReinstatement: ["The player is back on the ladders, with their points.", "该选手连同原有积分回到积分榜。"],
  asReserve: ["As a reserve", "作为替补"],
  wholeTeam: ["Change it for all {count} of “{team}”", "“{team}”的 {count} 人全部更改"],
  lineUps: [
    "A player who joins a full team becomes its reserve, and a reserve takes the place left. If a line-up changes, any draw is cancelled.",
    "加入已满员队伍的选手成为该队替补，空出的位置由原队替补接替。如果上场阵容有变，已有的抽签将被取消。",
  ],
  teamFixed: ["Play has started, so only a reserve’s team can be changed.", "比赛已经开始，只能更改替补的队伍。"],
  withdraw: ["Withdraw the player", "确认退赛"],
  withdrawal: [
    "In play, the seat is empty from the next deal and the total is frozen. A place won in a cut goes to the next in line.",
    "比赛中退赛，座位从下一副起空置，总分冻结。已获得的晋级名额由下一位递补。",
  ],
  noShow: ["The player never came", "该选手未到场"],
  replaced: ["{name} takes the free place.", "{name} 递补了空出的名额。"],
  reinstate: ["Take the withdrawal back", "撤销退赛"],
  reinstatement: [
    "The player is back from the next deal, unless their place has gone since.",
    "只要名额还在，该选手从下一副起恢复比赛。",
  ],
  substitute: ["Make the substitution", "确认换人"],
  substitution: [
    "The reserve takes this player’s place and seat; in play, from the next deal.",
    "替补接替该选手的名额和座位；比赛中从下一副起生效。",
  ],
});

interface EntryProps extends EventProps {
  entry: Entry;
  entries: Entry[];
}

const whenPublished = (event: Event) => audience(isMeet(event) ? "onLadder" : "withDraw");

// An earlier release's gateway refuses a request that names the field.
const unlessEmpty = (categories: string[] = []) => (categories.length ? categories : undefined);

export function reservesFor(event: Event, entry: Entry, entries: Entry[]): Entry[] {
  if (entry.status !== "playing") return [];
  return entries.filter(
    (other) => other.status === "reserve" && (event.settings?.kind !== "team_cup" || other.team === entry.team),
  );
}

export function AddEntry({ event, reload }: EventProps) {
  // A club night takes latecomers all evening, and a meet for as long as it runs.
  const hasStarted = event.status !== "preparing" && !isNight(event) && !isMeet(event);
  const request_id = useRequestId();
  const [{ isReserve, ...entry }, field] = useFields({
    name: "",
    team: "",
    id: "",
    categories: [] as string[],
    isReserve: hasStarted,
  });
  const submit = () =>
    callWithConsent(addEntry, {
      event_id: event.event_id,
      request_id,
      entry: { ...entry, categories: unlessEmpty(entry.categories), status: isReserve ? "reserve" : undefined },
    });
  return (
    <Form onSubmit={() => submit().then(reload)} submitLabel={t("add")}>
      {!hasStarted && <p>{t(isNight(event) ? "latecomer" : isMeet(event) ? "inMeet" : "late")}</p>}
      <TextField label={term("name")} hint={whenPublished(event)} {...field("name")} required />
      {!isNight(event) && (
        <>
          <TextField
            label={term("team")}
            hint={whenPublished(event)}
            {...field("team")}
            required={event.settings?.kind === "team_cup"}
          />
          <TextField label={term("id")} hint={audience("entryId")} {...field("id")} />
          <CategoriesField {...field("categories")} />
          {!isMeet(event) && <CheckField label={t("asReserve")} {...field("isReserve")} disabled={hasStarted} />}
        </>
      )}
    </Form>
  );
}

export function CorrectEntry({ event, entry, entries, reload }: EntryProps) {
  const { player_id, name, id, team, categories = [] } = entry;
  const [values, field] = useFields({ name, id, team, categories, whole_team: false, reason: "" });
  const isTeamCup = event.settings?.kind === "team_cup";
  const hasLineUps = isTeamCup && event.status !== "preparing";
  const isFixed = hasLineUps && entry.status !== "reserve";
  const count = entries.filter((one) => team && one.team === team).length;
  const isMoving = values.team !== team;
  // What was not touched is not sent, so that it cannot undo another director's correction.
  const edited = (key: "name" | "id" | "team") => (values[key] === entry[key] ? undefined : values[key]);
  const changes = {
    ...values,
    name: edited("name"),
    id: edited("id"),
    team: edited("team"),
    categories: isSameList(values.categories, categories) ? undefined : { names: values.categories },
    based_on: { ...entry, categories: unlessEmpty(categories) },
  };
  return (
    <Form
      onSubmit={() => callWithConsent(correctEntry, { event_id: event.event_id, player_id, ...changes }).then(reload)}
      submitLabel={term("save")}
    >
      <TextField label={term("name")} hint={whenPublished(event)} {...field("name")} required />
      <TextField
        label={term("team")}
        {...field("team")}
        required={isTeamCup}
        disabled={isFixed}
        hint={isFixed ? t("teamFixed") : whenPublished(event)}
      />
      {isMoving && count > 1 && !hasLineUps && (
        <CheckField label={t("wholeTeam", { count, team })} {...field("whole_team")} />
      )}
      {isMoving && isTeamCup && !hasLineUps && <Notice tone="warning">{t("lineUps")}</Notice>}
      <TextField label={term("id")} hint={audience("entryId")} {...field("id")} />
      <CategoriesField {...field("categories")} />
      <ReasonField {...field("reason")} optional />
    </Form>
  );
}

export function WithdrawEntry({ event, entry: { player_id }, reload }: EntryProps) {
  const { event_id } = event;
  const session = sessionInPlay(event)?.session;
  const [values, field] = useFields({ reason: "", no_show: false });
  const [replacement, setReplacement] = useState<Entry>();
  // Refused for one who has no seat in the session, whose leaving changes no rank.
  const preview = useLoad(
    async () =>
      session ? call(previewRuling, { event_id, session, ruling: { kind: "withdraw", player_id } }) : undefined,
    [session],
  );
  if (replacement) return <Notice tone="good">{t("replaced", { name: replacement.name })}</Notice>;
  const submit = async () => {
    const done = await callWithConsent(withdrawEntry, { event_id, player_id, ...values });
    if (done.replacement) setReplacement(done.replacement);
    else reload();
  };
  return (
    <Form onSubmit={submit} submitLabel={t("withdraw")} submitKind="danger">
      <p>{t(isMeet(event) ? "meetWithdrawal" : "withdrawal")}</p>
      {!isMeet(event) && <CheckField label={t("noShow")} {...field("no_show")} />}
      <ReasonField {...field("reason")} />
      {preview.data?.effect && <Effect effect={preview.data.effect} />}
    </Form>
  );
}

export function ReinstateEntry({ event, entry: { player_id }, reload }: EntryProps) {
  const { event_id } = event;
  const [reason, setReason] = useState("");
  return (
    <Form
      onSubmit={() => callWithConsent(reinstateEntry, { event_id, player_id, reason }).then(reload)}
      submitLabel={t("reinstate")}
    >
      <p>{t(isMeet(event) ? "meetReinstatement" : "reinstatement")}</p>
      <ReasonField value={reason} onChange={setReason} />
    </Form>
  );
}

export function SubstituteEntry({ event, entry, entries, reload }: EntryProps) {
  const reserves = reservesFor(event, entry, entries).map((one) => [one.player_id, one.name] as const);
  const [values, field] = useFields({ reserve_id: reserves[0]?.[0] ?? "", reason: "" });
  const submit = () => call(substituteEntry, { event_id: event.event_id, player_id: entry.player_id, ...values });
  return (
    <Form onSubmit={() => submit().then(reload)} submitLabel={t("substitute")}>
      <p>{t("substitution")}</p>
      <SelectField label={nameOf("reserve")} options={reserves} {...field("reserve_id")} />
      <ReasonField {...field("reason")} />
    </Form>
  );
}
