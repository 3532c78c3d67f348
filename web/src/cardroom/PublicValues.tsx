import { useState } from "preact/hooks";
import { call } from "../api";
import { enterPublicValue, namePublicValue, type PublicValue } from "../api/generated/deals";
import { dateAndTime, Form, Notice, Panel, TextField, words } from "../ui";
import type { Room } from "./room";

const t = words({
  title: ["Public value", "公开值"],
  about: [
    "A value that nobody knows yet, such as a lottery draw, is mixed into the deals so that not even the host can choose them.",
    "把一个尚无人知晓的数值（如彩票开奖号码）混入牌局，这样连主办方也无法选牌。",
  ],
  none: ["The director has named none.", "裁判长未指定公开值。"],
  named: ["For {count|session|sessions} {sessions}; named {when}.", "用于第 {sessions} 场，指定于 {when}。"],
  entered: ["Entered {when}: ", "录入于 {when}："],
  awaited: ["There are no cards until the director enters it.", "裁判长录入之前不会生成牌。"],
  description: ["Which value, and how it will be written", "采用哪个数值，以何种格式书写"],
  descriptionHint: [
    "For {count|session|sessions} {sessions}. It is published and cannot be changed. Leave time after it to prepare the decks.",
    "用于第 {sessions} 场。指定后即公布且不能更改。请留出数值揭晓后的排牌时间。",
  ],
  name: ["Name the public value", "指定公开值"],
  value: ["The value", "数值"],
  again: ["The value again", "再次输入数值"],
  once: ["It can be entered only once.", "只能录入一次。"],
  differs: ["The two differ.", "两次输入不一致。"],
  enter: ["Enter the public value", "录入公开值"],
});

const listed = (sessions: number[]) => ({ count: sessions.length, sessions: sessions.join(", ") });

export function PublicValues({ room }: { room: Room }) {
  const groups = new Map<string, { named: PublicValue; sessions: number[] }>();
  for (const { public_value: named, plan } of room.sessions) {
    if (!named) continue;
    const key = JSON.stringify(named);
    groups.set(key, { named, sessions: [...(groups.get(key)?.sessions ?? []), plan.session] });
  }
  const free = room.sessions.filter((each) => each.stage === "ready" && !each.public_value && !each.cards_issued);
  return (
    <Panel title={t("title")}>
      <p class="muted">{t("about")}</p>
      {!groups.size && <p>{t("none")}</p>}
      {[...groups].map(([key, { named, sessions }]) => (
        <div key={key} class="stack">
          <Notice tone={named.value ? "good" : "warning"} title={named.description}>
            <p>{t("named", { ...listed(sessions), when: dateAndTime(named.named_at_ms) })}</p>
            {named.value ? t("entered", { when: dateAndTime(named.entered_at_ms) }) : t("awaited")}
            <strong>{named.value}</strong>
          </Notice>
          {room.isDirector && !named.value && <EnterForm room={room} sessions={sessions} />}
        </div>
      ))}
      {room.isDirector && free.length > 0 && <NameForm room={room} sessions={free.map(({ plan }) => plan.session)} />}
    </Panel>
  );
}

function NameForm({ room, sessions }: { room: Room; sessions: number[] }) {
  const [description, setDescription] = useState("");
  const submit = async () => {
    await call(namePublicValue, { event_id: room.eventId, description, sessions });
    room.reload();
  };
  const hint = t("descriptionHint", listed(sessions));
  return (
    <Form onSubmit={submit} submitLabel={t("name")} submitKind="plain">
      <TextField label={t("description")} hint={hint} value={description} onChange={setDescription} required />
    </Form>
  );
}

function EnterForm({ room, sessions }: { room: Room; sessions: number[] }) {
  const [value, setValue] = useState("");
  const [again, setAgain] = useState("");
  const submit = async () => {
    await call(enterPublicValue, { event_id: room.eventId, value, sessions });
    room.reload();
  };
  const hint = value.startsWith(again) ? undefined : t("differs");
  return (
    <Form onSubmit={submit} submitLabel={t("enter")} disabled={!value.trim() || value !== again}>
      <TextField label={t("value")} hint={t("once")} value={value} onChange={setValue} required />
      <TextField label={t("again")} hint={hint} value={again} onChange={setAgain} required />
    </Form>
  );
}
