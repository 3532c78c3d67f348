import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { GameOutcome } from "../../api/generated/game_views";
import { getGame } from "../../api/generated/games";
import { getLobby } from "../../api/generated/lobby";
import { classes, Loaded, navigate, remembered, useObservable, usePath } from "../../ui";
import { Alerts, useIsStale } from "../Alerts";
import { isFinal } from "../arrival/passes";
import { Sheets } from "../menu/Sheets";
import { type Player, PlayerContext, type Sheet } from "../player";
import { preferences } from "../preferences";
import { StayAwake } from "../StayAwake";
import { signal } from "../signals";
import { TopBar } from "../TopBar";
import { GameScreen } from "./GameScreen";
import { OwnReplay, replayIn } from "./OwnReplay";
import { Rooms } from "./Rooms";
import { useFollowed } from "./useFollowed";
import { meetWords } from "./wording";
import "./problems";
import "./meetPage.css";

/** By player, the game on this tab's screen, so that a reload comes back to it or to its result. */
const shownGames = remembered<Record<string, string>>("play.shown-games", {}, "sessionStorage");

/** O2: the server sends the players back to waiting, and there is no game to look at. */
const hasLapsed = (outcome?: GameOutcome) => outcome?.reason === "no_terms" || outcome?.reason === "no_first_move";

/** A meet's rooms, or the player's game in one of them. */
export function MeetPage({ connection, page }: Pick<Player, "connection" | "page">) {
  const [sheet, open] = useState<Sheet>();
  const hasFourColours = useObservable(preferences.fourColours);
  const { event_id: eventId, player_id: playerId } = connection.pass;
  const whose = `${eventId}/${playerId}`;
  const gameId = useObservable(shownGames)[whose] ?? "";
  const show = (id: string) => shownGames.set({ [whose]: id });
  const replayId = replayIn(usePath());

  const game = useFollowed(connection, getGame, gameId ? { game_id: gameId } : undefined);
  const view = game.answer?.view;
  const isRunning = !!view && !view.outcome;
  // Its counts change all the time, and the thousands who are playing have no use for them.
  const lobby = useFollowed(connection, getLobby, isRunning ? undefined : {});
  const own = lobby.answer?.own;

  // The lobby hears of a game's end a moment after its players do, so each game is opened once.
  const [opened] = useState(() => new Set([gameId]));
  useEffect(() => {
    if (!own?.game_id || opened.has(own.game_id)) return;
    opened.add(own.game_id);
    show(own.game_id);
    open(undefined);
    signal("turn");
    if (replayId) navigate(`/${eventId}`, { replace: true });
  }, [own?.game_id]);

  const isLeftBehind = !!own && own.game_id !== gameId;
  const isDone = isLeftBehind && (!!own.waiting_in || hasLapsed(view?.outcome) || (!view && isFinal(game.trouble)));
  useEffect(() => {
    if (gameId && isDone && !own.game_id) show("");
  }, [gameId, isDone]);

  // A result, or a room far down the list, leaves the page scrolled.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [gameId]);

  const isStale = useIsStale(view ? game.isCurrent : lobby.isCurrent || !lobby.answer);
  const loadOf = <Answer,>(data: Answer | undefined, error: unknown) => ({
    data,
    error: data ? undefined : error,
    reload: () => connection.reconnect(),
  });
  const outsideGame = () => {
    if (gameId) {
      return (
        <>
          <Loaded load={loadOf(undefined, game.trouble)}>{() => null}</Loaded>
          {game.trouble && !isFinal(game.trouble) && <p>{meetWords("clocks")}</p>}
        </>
      );
    }
    if (replayId) return <OwnReplay key={replayId} gameId={replayId} />;
    return <Loaded load={loadOf(lobby.answer, lobby.trouble)}>{(answer) => <Rooms lobby={answer} />}</Loaded>;
  };
  return (
    <PlayerContext.Provider value={{ connection, page, sheet, open }}>
      <div class={classes("screen", "screen-meet", hasFourColours && "four-colours")}>
        {(isRunning || !!own?.waiting_in) && <StayAwake />}
        {view ? (
          <GameScreen
            key={gameId}
            {...{ view, isStale }}
            seat={game.answer?.seat ?? 0}
            lobby={lobby.answer}
            onLeave={() => show("")}
          />
        ) : (
          <>
            <TopBar />
            <Alerts isStale={isStale} isPlaying={false} />
            <main class="meet-main stack">{outsideGame()}</main>
          </>
        )}
        {sheet && <Sheets sheet={sheet} />}
      </div>
    </PlayerContext.Provider>
  );
}
