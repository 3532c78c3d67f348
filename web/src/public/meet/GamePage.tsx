import { playersText } from "../../games/GameTable";
import { unscoredText } from "../../games/outcomes";
import { Replay } from "../../games/Replay";
import { Watch } from "../../games/Watch";
import { joined } from "../../meet/wording";
import { dateAndTime } from "../../ui";
import type { GameDocument } from "../documents";
import { DelayBadges, EventPage } from "../EventPage";
import { gameLink } from "../links";
import { serverNow } from "../live/follow";
import { Share } from "../Share";

const titleOf = ({ replay }: GameDocument) => playersText(replay.view?.pairing);

export function GamePage({ event, game }: { event: string; game: string }) {
  return (
    <EventPage<GameDocument> event={event} path={gameLink(event, game)} tab="games" title={titleOf}>
      {(page, connection) => {
        const { event: head, replay, delay_minutes } = page;
        const { view } = replay;
        if (!view) return null;
        const about = (
          <div class="row">
            <span class="muted grow">
              {joined(dateAndTime(view.pairing?.paired_at_ms ?? 0), unscoredText(view.pairing))}
            </span>
            <DelayBadges event={{ ...head, delay_minutes, delay_deals: 0 }} />
            <Share />
          </div>
        );
        return (
          <>
            <h1 class="game-title">{titleOf(page)}</h1>
            {view.outcome ? (
              <Replay key={game} replay={replay}>
                {about}
              </Replay>
            ) : (
              <Watch view={view} now={serverNow} isStale={connection !== "live"}>
                {about}
              </Watch>
            )}
          </>
        );
      }}
    </EventPage>
  );
}
