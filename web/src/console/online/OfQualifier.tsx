// What a qualifier's own pages say of its online games, which are its meet's.
import type { Event } from "../../api/generated/events";
import { Button, Loading, Notice, words } from "../../ui";
import { gamesLink } from "./addresses";
import { useDesk } from "./desk";

const t = words({
  games: ["Online games", "在线对局"],
  inPlay: [
    "{count} online {count|game is|games are} still in play, and will not count if you finish now.",
    "仍有 {count} 局在线对局正在进行。现在结束比赛，这些对局将不计分。",
  ],
  unknown: [
    "It can’t be told just now whether online games are still in play. Any that are will not count.",
    "暂时无法确认是否仍有在线对局在进行。如果有，这些对局将不计分。",
  ],
  see: ["See them", "查看这些对局"],
});

const isPlayedHere = ({ meet_id, contest }: Event) => !!(meet_id && contest?.qualifier?.online);

export function OnlineGamesButton({ event }: { event: Event }) {
  if (!isPlayedHere(event)) return null;
  return <Button href={gamesLink(event.meet_id, { room: event.contest?.discipline })}>{t("games")}</Button>;
}

function InPlay({ meetId, room }: { meetId: string; room?: string }) {
  const { data, error } = useDesk(meetId);
  if (error) return <Notice tone="warning">{t("unknown")}</Notice>;
  if (!data) return <Loading />;
  const count = data.rooms.find((one) => one.room === room)?.games;
  if (!count) return null;
  return (
    <Notice tone="warning" actions={<Button href={gamesLink(meetId, { room, status: "in_play" })}>{t("see")}</Button>}>
      {t("inPlay", { count })}
    </Notice>
  );
}

export function GamesStillInPlay({ event }: { event: Event }) {
  return isPlayedHere(event) ? <InPlay meetId={event.meet_id} room={event.contest?.discipline} /> : null;
}
