import { call, SignOutButton } from "../api";
import { getOwnAccount } from "../api/generated/accounts";
import { listEvents } from "../api/generated/events";
import { Loaded, Panel, Shell, useLoad, words } from "../ui";
import { common } from "./room";

const t = words({
  none: [
    "You have no event yet. Your federation's administrator can give you the card-room role in one.",
    "你还没有负责的赛事。协会管理员可以授予你某项赛事的备牌室权限。",
  ],
  size: ["{sessions} {sessions|session|sessions} planned", "计划 {sessions} 场"],
});

async function ownEvents() {
  const federation_id = (await call(getOwnAccount, {})).account?.federation_id;
  const { events } = federation_id ? await call(listEvents, { federation_id }) : { events: [] };
  return events.flatMap(({ event, roles }) => (event?.format === "duplicate" && roles.length ? [event] : []));
}

export function EventList() {
  const load = useLoad(ownEvents, []);
  return (
    <Shell title={common("cardRoom")} actions={<SignOutButton />}>
      <h1>{common("cardRoom")}</h1>
      <Loaded load={load}>
        {(events) =>
          events.length ? (
            <div class="grid">
              {events.map((event) => (
                <Panel key={event.event_id}>
                  <h2>
                    <a href={`#/events/${event.event_id}`}>{event.name}</a>
                  </h2>
                  <p class="muted">{t("size", event)}</p>
                </Panel>
              ))}
            </div>
          ) : (
            <p class="empty">{t("none")}</p>
          )
        }
      </Loaded>
    </Shell>
  );
}
