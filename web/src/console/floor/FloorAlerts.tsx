import { call } from "../../api";
import { getNextStep } from "../../api/generated/running";
import { Button, Notice, useLoad, words } from "../../ui";
import { WaitingRequests } from "../captains/Requests";
import type { EventProps } from "../event/tabs";
import { eventLink } from "../parts/addresses";
import { useFloor, useFollowing } from "../parts/following";
import { sessionInPlay } from "../parts/sessions";
import { isUrgent } from "./wording";

const t = words({
  needed: ["You are needed at {count|table|tables} {tables}.", "{tables} 号桌需要裁判长。"],
  protests: ["{count} {count|protest awaits|protests await} your decision.", "有 {count} 项申诉等待处理。"],
  floor: ["Go to the floor", "前往赛场"],
});

const MOST_NAMED = 10;

/** So that no call or protest is missed while the director is on another page. */
export function FloorAlerts(props: EventProps) {
  return (
    <>
      <TableAlerts {...props} />
      <WaitingRequests event={props.event} />
      {sessionInPlay(props.event) && <ProtestAlert {...props} />}
    </>
  );
}

function ProtestAlert({ event }: EventProps) {
  const { event_id } = event;
  const next = useFollowing(
    event,
    useLoad(() => call(getNextStep, { event_id }), []),
  ).data;
  const count = next?.protests.filter((protest) => !protest.decided && !protest.text_withheld).length;
  if (!count) return null;
  return (
    <div class="no-print">
      <Notice tone="warning" actions={<Button href={eventLink(event_id)}>{t("floor")}</Button>}>
        {t("protests", { count })}
      </Notice>
    </div>
  );
}

function TableAlerts({ event }: EventProps) {
  const { event_id } = event;
  const floor = useFloor(event, sessionInPlay(event)).data;
  const alerts = [
    ...(floor?.flags.filter(isUrgent) ?? []),
    ...(floor?.tables.filter((table) => table.wait_alert) ?? []),
  ];
  const tables = [...new Set(alerts.map((alert) => alert.table))];
  if (!tables.length) return null;
  const named = tables.slice(0, MOST_NAMED).join(", ") + (tables.length > MOST_NAMED ? "…" : "");
  return (
    <div class="no-print">
      <Notice tone="danger" actions={<Button href={eventLink(event_id)}>{t("floor")}</Button>}>
        {t("needed", { count: tables.length, tables: named })}
      </Notice>
    </div>
  );
}
