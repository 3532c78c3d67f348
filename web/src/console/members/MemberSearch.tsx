import { useEffect, useState } from "preact/hooks";
import type { Member } from "../../api/generated/members";
import { ActionButton, Loaded, TextField, useLoad, words } from "../../ui";
import { useReloading } from "../parts/following";
import { MemberLine, nameAndNumber } from "./MemberLine";
import { memberTerm } from "./wording";

const t = words({ choose: ["Choose", "选择"], chooseOne: ["Choose {member}", "选择 {member}"] });

const TYPING_MS = 200;

/** Tells of what is typed once the typing pauses, as each search goes to the server. */
export function SearchField({ initial, onSearch }: { initial: string; onSearch: (query: string) => void }) {
  const [typed, setTyped] = useState<string>();
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => onSearch(typed.trim()), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <div class="short-field">
      <TextField
        type="search"
        label={memberTerm("search")}
        maxLength={100}
        value={typed ?? initial}
        onChange={setTyped}
      />
    </div>
  );
}

interface MemberSearchProps {
  initial: string;
  find: (query: string) => Promise<Member[]>;
  onChoose: (member: Member) => unknown;
}

export function MemberSearch({ initial, find, onChoose }: MemberSearchProps) {
  const [query, setQuery] = useState(initial);
  const found = useReloading(
    query,
    useLoad(() => find(query), []),
  );
  const choice = (member: Member) => (
    <li key={member.member_id}>
      <MemberLine member={member} />
      <ActionButton
        size="small"
        label={t("chooseOne", { member: nameAndNumber(member) })}
        onClick={() => onChoose(member)}
      >
        {t("choose")}
      </ActionButton>
    </li>
  );
  return (
    <>
      <SearchField initial={initial} onSearch={setQuery} />
      <Loaded load={found}>
        {(members) =>
          members.length ? <ul class="items">{members.map(choice)}</ul> : <p class="empty">{memberTerm("nobody")}</p>
        }
      </Loaded>
    </>
  );
}
