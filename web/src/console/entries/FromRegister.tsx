// Enters members under their numbers, which links each entry to its member.
import { useState } from "preact/hooks";
import { call } from "../../api";
import { addEntry, type Entry, listEntries, setEntries } from "../../api/generated/entries";
import { listMatches, listMembers, type Member, searchMembers } from "../../api/generated/members";
import { ActionButton, Notice, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { MemberSearch } from "../members/MemberSearch";
import { callWithConsent } from "../parts/consent";
import { useAccount } from "../parts/Frame";

const t = words({
  all: ["Enter every member", "录入全部会员"],
  entered: ["{name} is entered.", "{name} 已报名。"],
});

const PAGE = 2000;

const asEntry = ({ name, number, club }: Member) => ({ name, id: number, team: club });

async function allMembers(federation_id: string): Promise<Member[]> {
  const members: Member[] = [];
  for (;;) {
    const page = await call(listMembers, { federation_id, offset: members.length, limit: PAGE });
    members.push(...page.members);
    if (page.members.length < PAGE) return members;
  }
}

async function notEntered(event_id: string, members: Member[]): Promise<Member[]> {
  const { matches } = await call(listMatches, { event_id });
  const numbers = new Set(matches.flatMap(({ entry, member }) => [entry?.id, member?.number]));
  return members.filter((member) => !numbers.has(member.number));
}

export function FromRegister({ event, reload, onDone }: EventProps & { onDone: () => void }) {
  const { event_id, federation_id } = event;
  const { admin } = useAccount();
  const [entered, setEntered] = useState<Member>();
  const enter = async (member: Member) => {
    for (const one of await notEntered(event_id, [member])) {
      await call(addEntry, { event_id, request_id: one.member_id, entry: asEntry(one) });
    }
    setEntered(member);
    reload();
  };
  const enterAll = async () => {
    const newcomers = (await notEntered(event_id, await allMembers(federation_id))).map(asEntry);
    const names = new Set(newcomers.map((one) => one.name));
    // One who was entered by name alone becomes the member of that name.
    const stays = ({ status, id, name }: Entry) => ["playing", "reserve"].includes(status) && (id || !names.has(name));
    const { entries } = await call(listEntries, { event_id });
    await callWithConsent(setEntries, { event_id, entries: [...entries.filter(stays), ...newcomers] });
    onDone();
  };
  return (
    <>
      {admin && (
        <div class="row">
          <ActionButton onClick={enterAll}>{t("all")}</ActionButton>
        </div>
      )}
      {entered && <Notice tone="good">{t("entered", entered)}</Notice>}
      <MemberSearch
        initial=""
        find={async (query) => (await call(searchMembers, { event_id, query })).members}
        onChoose={enter}
      />
    </>
  );
}
