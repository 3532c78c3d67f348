import type { PublicValue } from "../api/generated/deals";
import { EnterValueForm, listed, NameValueForm, openToValue } from "../deals/forms";
import { dateAndTime, Notice, Panel, words } from "../ui";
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
  name: ["Name the public value", "指定公开值"],
  enter: ["Enter the public value", "录入公开值"],
});

export function PublicValues({ room }: { room: Room }) {
  const groups = new Map<string, { named: PublicValue; sessions: number[] }>();
  for (const { public_value: named, plan } of room.sessions) {
    if (!named) continue;
    const key = JSON.stringify(named);
    groups.set(key, { named, sessions: [...(groups.get(key)?.sessions ?? []), plan.session] });
  }
  const free = openToValue(room.sessions);
  const form = { eventId: room.eventId, onDone: room.reload };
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
          {room.isDirector && !named.value && <EnterValueForm {...form} sessions={sessions} submitLabel={t("enter")} />}
        </div>
      ))}
      {room.isDirector && free.length > 0 && <NameValueForm {...form} sessions={free} submitLabel={t("name")} />}
    </Panel>
  );
}
