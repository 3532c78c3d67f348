import { call, roles, SignOutButton } from "../api";
import { getCommitments } from "../api/generated/deals";
import { getEvent } from "../api/generated/events";
import { MissingDeals } from "../deals/MissingDeals";
import { Loaded, matchPath, Notice, Shell, useLoad, words } from "../ui";
import { AccessLog } from "./AccessLog";
import { CheckPage } from "./CheckPage";
import { CustodyPage } from "./CustodyPage";
import { Outdated } from "./Outdated";
import { Overview } from "./Overview";
import { common, needingDecks, type Room, type Session } from "./room";
import { SessionPage } from "./SessionPage";

const t = words({
  sessions: ["Sessions", "场次"],
  check: ["Check a deck", "验牌"],
  custody: ["Custody", "牌盒交接"],
  log: ["Audit trail", "审计记录"],
  rehearsal: [
    "This event is a rehearsal: whoever set it up may have chosen its deals.",
    "本赛事为演练：创建者可能指定了牌局。",
  ],
});

// Soon enough for the card room to see that the director has replaced a set, or moved a session to phones.
const REFRESH_MS = 10_000;

export function EventPages({ eventId, path }: { eventId: string; path: string }) {
  const request = { event_id: eventId };
  const about = useLoad(() => Promise.all([roles(eventId), call(getEvent, request)]), [eventId], REFRESH_MS);
  const deals = useLoad(() => call(getCommitments, request), [eventId], REFRESH_MS);
  const [held = [], answer] = about.data ?? [];
  const isCardRoom = held.includes("card_room");
  const base = `/events/${eventId}`;
  const page = path.slice(base.length).split("/")[1] || "sessions";
  const tabs = (["sessions", "check", "custody", "log"] as const)
    .filter((name) => name !== "check" || isCardRoom)
    .map((name) => ({ href: `#${base}/${name}`, label: t(name), current: name === page }));
  return (
    <Shell title={common("cardRoom")} context={answer?.event?.details?.name} actions={<SignOutButton />} tabs={tabs}>
      <Loaded load={about}>
        {() => (
          <Loaded load={deals}>
            {({ sessions, rehearsal, preparations }) => {
              const planned = sessions.filter((session): session is Session => session.plan !== undefined);
              const isDirector = held.includes("director");
              const settings = answer?.event?.settings;
              const room: Room = {
                eventId,
                isCardRoom,
                isDirector,
                isNight: settings?.kind === "club_night",
                isAllOnPhones: !!settings?.phones && !settings.deck_sessions.length,
                sessions: planned,
                reload: deals.reload,
              };
              return (
                <>
                  {rehearsal && <Notice tone="warning">{t("rehearsal")}</Notice>}
                  {deals.data && (
                    <MissingDeals eventId={eventId} deals={deals.data} mayRemake={isDirector} reload={deals.reload} />
                  )}
                  <Outdated preparations={preparations} />
                  <Page room={room} page={page} path={path} />
                </>
              );
            }}
          </Loaded>
        )}
      </Loaded>
    </Shell>
  );
}

function Page({ room, page, path }: { room: Room; page: string; path: string }) {
  const named = room.sessions[Number(matchPath("/events/:id/:page/:session", path)?.session) - 1];
  const stacked = needingDecks(room);
  const session = named ?? stacked.find((each) => each.stage !== "closed") ?? stacked.at(-1);
  if (page === "log") return <AccessLog room={room} />;
  if ((page === "check" || page === "custody") && (session ? session.plan.on_phones : room.isAllOnPhones))
    return <Notice>{common(session ? "noDecks" : "noneAtAll")}</Notice>;
  if (page === "check" && session && room.isCardRoom) return <CheckPage room={room} session={session} />;
  if (page === "custody" && session) return <CustodyPage key={session.plan.session} room={room} session={session} />;
  return named ? <SessionPage key={named.plan.session} room={room} session={named} /> : <Overview room={room} />;
}
