import { call, useLive } from "../../api";
import { answerDoor, getDoor, type JoinRequest } from "../../api/generated/players";
import { ActionButton, Button, Notice, Panel, PlayerName, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { eventLink } from "../parts/addresses";
import { AskButton } from "../parts/forms";
import { term } from "../wording/terms";

const t = words({
  title: ["At the door ({count})", "等待入场（{count}）"],
  admit: ["Admit", "批准"],
  admitAll: ["Admit all {count}", "全部批准（{count} 人）"],
  refuse: ["Refuse", "拒绝"],
  refuseHint: ["Their phone says that they were not admitted.", "对方的手机会显示未获准入场。"],
  alert: ["{count} {count|guest is|guests are} at the door.", "有 {count} 人等待入场。"],
  go: ["Go to the door", "前往处理"],
});

export function Waiting({ event: { event_id }, guests, reload }: EventProps & { guests: JoinRequest[] }) {
  if (!guests.length) return null;
  // By name and not "whoever waits", so that nobody gets in whom the director has not seen.
  const admit = (...admitted: JoinRequest[]) =>
    call(answerDoor, { event_id, admitted_ids: admitted.map((one) => one.player_id) }).then(reload);
  const count = guests.length;
  const all = count > 1 && (
    <ActionButton kind="primary" onClick={() => admit(...guests)}>
      {t("admitAll", { count })}
    </ActionButton>
  );
  return (
    <Panel title={t("title", { count })} actions={all} class="waiting">
      <ul class="items people">
        {guests.map((guest) => (
          <li key={guest.player_id}>
            <strong class="grow">
              <PlayerName name={guest.name} wrap />
            </strong>
            <AskButton
              size="small"
              label={t("refuse")}
              title={term("about", { action: t("refuse"), subject: guest.name })}
              ask={false}
              explanation={t("refuseHint")}
              onSubmit={() => call(answerDoor, { event_id, refused_ids: [guest.player_id] })}
            />
            <ActionButton size="small" kind={all ? "plain" : "primary"} onClick={() => admit(guest)}>
              {t("admit")}
            </ActionButton>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

/** So that nobody is left standing while the director is on another page. */
export function DoorAlert({ event: { event_id, status } }: EventProps) {
  const count = useLive(getDoor, status === "finished" ? undefined : { event_id }).data?.door?.waiting.length;
  if (!count) return null;
  return (
    <div class="no-print">
      <Notice actions={<Button href={eventLink(event_id)}>{t("go")}</Button>}>{t("alert", { count })}</Notice>
    </div>
  );
}
