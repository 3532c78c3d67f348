import { GameTable } from "../../games/GameTable";
import { isBoardGame } from "../../games/sides";
import { nameOfWord } from "../../meet/wording";
import { Notice, Pager, Panel, words } from "../../ui";
import { choose, queryNumber } from "../address";
import type { GameList, GamesDocument } from "../documents";
import { DelayBadges, EventPage } from "../EventPage";
import { gameLink, gamesLink } from "../links";
import { Share } from "../Share";
import { hiddenNote } from "./ContestPage";

const t = words({
  title: ["{discipline}: games", "{discipline}对局"],
  in_play: ["In play: {total}", "进行中：{total} 局"],
  finished: ["Finished: {total}", "已结束：{total} 局"],
  none: ["No games.", "暂无对局。"],
  cards: ["A card game can be seen once it has ended.", "牌类对局结束后才能查看。"],
});

const LAST_PAGE = 9_999;

export function GamesPage({ event }: { event: string }) {
  const page = Math.min(queryNumber("page") || 1, LAST_PAGE);
  const list = (name: "in_play" | "finished", { games, total }: GameList) =>
    (page === 1 || games.length > 0) && (
      <Panel title={t(name, { total })}>
        <GameTable label={t(name, { total })} games={games} empty={t("none")} linkTo={(id) => gameLink(event, id)} />
      </Panel>
    );
  return (
    <EventPage<GamesDocument> event={event} path={`${gamesLink(event)}/pages/${page}`} tab="games">
      {({ event: head, room, hidden, delay_minutes, in_play, finished, page_rows }) => (
        <>
          <div class="row">
            <h1 class="grow">{t("title", { discipline: nameOfWord(room) })}</h1>
            <DelayBadges event={{ ...head, delay_minutes, delay_deals: 0 }} />
            <Share />
          </div>
          {hidden ? (
            <Notice>{hiddenNote()}</Notice>
          ) : (
            <>
              {isBoardGame(room) ? list("in_play", in_play) : <p class="muted">{t("cards")}</p>}
              {list("finished", finished)}
              <Pager
                offset={(page - 1) * page_rows}
                size={page_rows}
                total={Math.max(in_play.total, finished.total)}
                onChange={(offset) => choose({ page: offset / page_rows + 1 })}
              />
            </>
          )}
        </>
      )}
    </EventPage>
  );
}
