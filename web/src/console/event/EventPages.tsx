import { useEffect } from "preact/hooks";
import { ownPlayerId, SignOutButton, useLive } from "../../api";
import { getEvent } from "../../api/generated/events";
import { Badge, Button, Loaded, Shell, useLoad, usePath, words } from "../../ui";
import { Incidents } from "../incidents/Incidents";
import { eventLink } from "../parts/addresses";
import { useReloading } from "../parts/following";
import { isNight } from "../parts/kinds";
import { OwnPlayer } from "../parts/playing";
import { term } from "../wording/terms";
import { AUDIT, FILES, STAFF } from "./commonTabs";
import { CLUB_NIGHT } from "./duplicate";
import { FORMATS } from "./formats";
import type { Format } from "./tabs";

const t = words({ events: ["All events", "全部赛事"] });

const UNKNOWN_FORMAT: Format = { tabs: [FILES, STAFF, AUDIT] };

export function EventPages({ eventId }: { eventId: string }) {
  const live = useLive(getEvent, { event_id: eventId });
  const load = { ...live, data: live.data?.event };
  const [page = "", subpage] = usePath().split(/[/?]/).slice(3);
  const { tabs, Alerts } =
    (load.data && (isNight(load.data) ? CLUB_NIGHT : FORMATS[load.data.format])) ?? UNKNOWN_FORMAT;
  const own = useLoad(() => ownPlayerId(eventId), []);
  // They may have sat down from another device, which adds an entry.
  useReloading(load.data?.players, own);
  const tab = tabs.find((one) => one.path === page) ?? tabs[0];
  const Page = Object.entries(tab?.below ?? {}).find(([path]) => path === subpage)?.[1] ?? tab?.Page;
  useEffect(() => {
    scrollTo(0, 0);
    document.querySelector(".tabs [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [tab]);
  const name = load.data?.details?.name ?? t("events");
  const links = tabs.flatMap((one) => {
    if (!one.label || !load.data || one.when?.(load.data) === false) return [];
    const badge = one.Badge && <one.Badge event={load.data} />;
    return [{ href: eventLink(eventId, one.path), label: one.label(), current: one === tab, badge }];
  });
  const actions = (
    <>
      {load.data?.rehearsal && <Badge tone="warning">{term("rehearsal")}</Badge>}
      <span class="row wide-only">
        <Button kind="quiet" size="small" href="#/">
          {t("events")}
        </Button>
        <SignOutButton />
      </span>
    </>
  );
  return (
    <Shell title={name} context={load.data && name} actions={actions} tabs={load.data && links}>
      <Incidents eventId={eventId} event={load.data} />
      <Loaded load={load}>
        {(event) =>
          event &&
          tab &&
          Page && (
            <OwnPlayer.Provider value={{ playerId: own.data ?? "", reload: own.reload }}>
              {Alerts && tab !== tabs[0] && <Alerts event={event} reload={load.reload} />}
              <Page key={tab.path} event={event} reload={load.reload} />
            </OwnPlayer.Provider>
          )
        }
      </Loaded>
    </Shell>
  );
}
