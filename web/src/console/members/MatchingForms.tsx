// The forms that match several entries at once. Each sends what it showed when it opened.
import { useState } from "preact/hooks";
import type { Match, MatchChoice } from "../../api/generated/members";
import { CheckField, type Column, Form, PlayerName, words } from "../../ui";
import { LongTable } from "../parts/LongTable";
import { term } from "../wording/terms";
import { MemberLine } from "./MemberLine";
import { memberTerm } from "./wording";

const t = words({
  clear: [
    "Each of these has a member’s name, and no namesake could be meant.",
    "以下选手各与一名会员同名，且没有其他可能混淆的同名者。",
  ],
  confirm: ["Confirm them all", "全部确认"],
  adding: ["They join the register with the name and club of their entry.", "将按报名时的姓名和俱乐部登记到名册。"],
  ids: ["Their IDs are their member numbers", "以报名编号作为会员号"],
  idsHint: [
    "Member numbers are public, so not if an ID is a phone number or the like. Otherwise each gets the next free number.",
    "会员号是公开的，若编号是电话号码等请勿勾选。不勾选则自动分配会员号。",
  ],
  add: ["Add to the register", "登记到名册"],
});

export type Choose = (choices: Partial<MatchChoice>[], idsAreNumbers?: boolean) => Promise<unknown>;

interface MatchesProps {
  matches: Match[];
  choose: Choose;
  onDone: () => void;
}

export const entryDetails = ({ entry }: Match) => [entry?.id, entry?.team].filter(Boolean).join(" · ");

export function Entrant({ match }: { match: Match }) {
  return (
    <div class="prose-cell">
      <PlayerName name={match.entry?.name ?? ""} wrap />
      <small class="line">{entryDetails(match)}</small>
    </div>
  );
}

function Preview({ matches, more = [] }: { matches: Match[]; more?: Column<Match>[] }) {
  const player = { title: term("player"), cell: (match: Match) => <Entrant match={match} /> };
  return (
    <div class="stack preview">
      <LongTable label={term("players")} rows={matches} columns={[player, ...more]} />
    </div>
  );
}

export function ConfirmAll({ choose, onDone, ...props }: MatchesProps) {
  const [matches] = useState(props.matches);
  const choices = matches.map(({ entry, suggestions }) => ({
    player_id: entry?.player_id,
    member_id: suggestions[0]?.member?.member_id,
  }));
  const member = ({ suggestions: [first] }: Match) => first?.member && <MemberLine member={first.member} />;
  return (
    <Form onSubmit={() => choose(choices).then(onDone)} submitLabel={t("confirm")}>
      <p>{t("clear")}</p>
      <Preview matches={matches} more={[{ title: memberTerm("member"), cell: member }]} />
    </Form>
  );
}

export function NewMembers({ choose, onDone, ...props }: MatchesProps) {
  const [matches] = useState(props.matches);
  const [idsAreNumbers, setIdsAreNumbers] = useState(false);
  const choices = matches.map(({ entry }) => ({ player_id: entry?.player_id, new_member: true }));
  return (
    <Form onSubmit={() => choose(choices, idsAreNumbers).then(onDone)} submitLabel={t("add")}>
      <p>{t("adding")}</p>
      <Preview matches={matches} />
      {matches.some(({ entry }) => entry?.id) && (
        <CheckField label={t("ids")} hint={t("idsHint")} value={idsAreNumbers} onChange={setIdsAreNumbers} />
      )}
    </Form>
  );
}
