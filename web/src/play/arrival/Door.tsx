import { useLayoutEffect, useState } from "preact/hooks";
import { askToJoin } from "../../api/generated/players";
import { callOpen } from "../../api/http";
import { newId } from "../../api/ids";
import { ActionButton, Button, Form, navigate, remembered, TextField, useObservable, words } from "../../ui";
import { comeThroughDoor } from "../member/door";
import { memberLinks, type OwnLink } from "../member/links";
import { currentSignUps, standingPath } from "../signUp/kept";
import { forget, isFinal, type Pass, passFor } from "./passes";
import { Welcome } from "./Welcome";

const t = words({
  title: ["Join the game", "加入比赛"],
  what: [
    "Duplicate hold’em: every table gets the same cards. You win by playing yours better than the others in your seat.",
    "复式德州扑克：每桌的牌都相同。同样的牌，比同座位的其他选手打得好，你就赢。",
  ],
  name: ["Your name", "你的名字"],
  seenBy: ["Shown at your table and in the standings.", "会显示在牌桌和成绩榜上。"],
  signedUp: ["I have signed up, as {name}", "我已报名（{name}）"],
  join: ["Join", "加入"],
  joinAs: ["Join as {name}", "以 {name} 的身份加入"],
  someoneElse: ["Someone else? Give your name.", "不是本人？请填写你的名字。"],
  namesake: [
    "To join as the member {name}, add to the name.",
    "如要以会员 {name} 的身份加入，请在名字后加上能区分的字。",
  ],
});

const ASK_MS = 10_000;
const LONGEST_NAME = 60;

/** The last request at a door. It outlives a reload, so that a lost answer does not make a second player. */
const asked = remembered("door-request", { eventId: "", code: "", id: "", name: "" });

export const canAskAgain = (pass: Pass) => asked.value.eventId === pass.event_id;

/** For one who was turned away, such as over a name that the director did not know. */
export function askAgain(pass: Pass): void {
  asked.set({ ...asked.value, id: "" });
  forget(pass);
  navigate(`/${pass.event_id}/join/${asked.value.code}`, { replace: true });
}

type DoorProps = { eventId: string; code: string };

export function Door({ eventId, code }: DoorProps) {
  const held = passFor(eventId);
  const isKnown = !!held && !held.isVoid;
  useLayoutEffect(() => {
    if (!isKnown) return;
    if (canAskAgain(held)) asked.set({ ...asked.value, code });
    navigate(`/${eventId}`, { replace: true });
  }, [isKnown]);
  return isKnown ? null : <Arrival eventId={eventId} code={code} />;
}

/** A member needs no name, but still presses their own: the phone may be lent to a friend. */
function Arrival({ eventId, code }: DoorProps) {
  const links = [...useObservable(memberLinks)].reverse();
  const signUp = currentSignUps(eventId).at(-1);
  // A member whose name is taken here gives another.
  const [namesake, setNamesake] = useState<OwnLink>();
  const come = async (link: OwnLink, name = "") => {
    await comeThroughDoor(link, eventId, code, name).catch((error) => {
      if (isFinal(error) && error.code === "name_taken") setNamesake(link);
      throw error;
    });
    asked.set({ eventId, code, id: newId(), name: "" });
  };
  return (
    <Welcome title={t("title")}>
      <p class="muted">{t("what")}</p>
      {signUp && (
        <Button kind="primary" href={`#${standingPath(eventId)}`}>
          {t("signedUp", { name: signUp.name })}
        </Button>
      )}
      {links.map((link) => (
        <ActionButton key={link.code} kind="primary" size="large" onClick={() => come(link)}>
          {t("joinAs", { name: link.name })}
        </ActionButton>
      ))}
      {links.length > 0 && <p>{namesake ? t("namesake", { name: namesake.name }) : t("someoneElse")}</p>}
      <NameForm
        key={namesake?.code}
        initial={namesake?.name ?? asked.value.name}
        autoFocus={!links.length}
        onSubmit={(name) => (namesake ? come(namesake, name.trim()) : askAsGuest(eventId, code, name))}
      />
    </Welcome>
  );
}

async function askAsGuest(eventId: string, code: string, name: string): Promise<void> {
  const held = passFor(eventId);
  const id = (!held && asked.value.eventId === eventId && asked.value.id) || newId();
  if (held) forget(held);
  asked.set({ eventId, code, id, name });
  const request = { event_id: eventId, code, name: name.trim(), request_id: id };
  const own = await callOpen(askToJoin, request, { timeoutMs: ASK_MS });
  navigate(`/${eventId}/${own.code}`, { replace: true });
}

function NameForm(props: { initial: string; autoFocus: boolean; onSubmit: (name: string) => Promise<void> }) {
  const [name, setName] = useState(props.initial);
  return (
    <Form submitLabel={t("join")} onSubmit={() => props.onSubmit(name)}>
      <TextField
        label={t("name")}
        hint={t("seenBy")}
        value={name}
        onChange={setName}
        maxLength={LONGEST_NAME}
        autoComplete="nickname"
        required
        autoFocus={props.autoFocus}
      />
    </Form>
  );
}
