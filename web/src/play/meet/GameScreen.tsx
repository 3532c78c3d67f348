import { useEffect, useRef } from "preact/hooks";
import type { GameView } from "../../api/generated/game_views";
import type { GetLobbyResponse } from "../../api/generated/lobby";
import { Frame } from "../../games/Frame";
import { unscoredText } from "../../games/outcomes";
import { isBoardGame } from "../../games/sides";
import { termsText } from "../../games/terms";
import { nameOfWord } from "../../meet/wording";
import { LanguageSwitch, problemText } from "../../ui";
import { Alerts, BriefAlert } from "../Alerts";
import { usePlayer } from "../player";
import { signal } from "../signals";
import { TopBar } from "../TopBar";
import { common } from "../wording";
import { Chat, UnreadLine } from "./Chat";
import { Offers, OpponentsOffer } from "./Offers";
import { Resign } from "./Resign";
import { Result } from "./Result";
import { TermsScreen } from "./TermsScreen";
import { Timekeeper } from "./Timekeeper";
import { useGameActions } from "./useGameActions";
import { meetWords } from "./wording";

interface GameScreenProps {
  view: GameView;
  seat: number;
  isStale: boolean;
  /** Followed again once the game is over. */
  lobby?: GetLobbyResponse;
  onLeave(): void;
}

/** The server's time, which stands still while the server is out of reach: its clocks may be standing too (O3). */
function useGameTime(isStale: boolean): () => number {
  const { connection } = usePlayer();
  const lostAtMs = useRef(0);
  lostAtMs.current = isStale ? lostAtMs.current || connection.now() : 0;
  return () => lostAtMs.current || connection.now();
}

/** For a tab in the background of a laptop whose sound is off. */
function useCallingTitle(isAwaited: boolean): void {
  const { event_name: name } = usePlayer().page;
  const title = isAwaited ? `${common("yourTurn")} · ${name}` : name;
  useEffect(() => {
    document.title = title;
    return () => {
      document.title = name;
    };
  }, [title]);
}

/** The player's own game, from its terms to its result. */
export function GameScreen({ view, seat, isStale, lobby, onLeave }: GameScreenProps) {
  const actions = useGameActions(view);
  const now = useGameTime(isStale);
  const { pairing, outcome, terms } = view;
  const { refused, isSending } = actions;
  const room = pairing?.room ?? "";
  const hasBoard = isBoardGame(room);
  const isOwnTurn = view.to_move === seat && !view.clocks[seat - 1]?.absent;
  const hasEnded = !!outcome;
  useEffect(() => {
    if (isOwnTurn) signal(hasBoard ? "notice" : "turn");
  }, [isOwnTurn, view.step]);
  useEffect(() => {
    if (hasEnded || view.stage === "marking") signal("turn");
  }, [view.stage]);
  const isAwaited = isOwnTurn || (["terms", "marking"].includes(view.stage) && !view.accepted.includes(seat));
  useCallingTitle(isAwaited);
  const shared = { view, seat, actions };
  const unscored = unscoredText(pairing);
  return (
    <>
      <TopBar title={nameOfWord(room)} note={unscored || (terms && termsText(room, terms))}>
        {terms?.chat && <UnreadLine {...shared} />}
        {outcome ? <LanguageSwitch /> : <Resign {...shared} />}
      </TopBar>
      <Alerts isStale={isStale} isPlaying={!outcome}>
        {isStale && !outcome && <p class="alert alert-warning">{meetWords("clocks")}</p>}
        {hasBoard && <OpponentsOffer {...shared} />}
        {refused && <BriefAlert key={refused.id} text={problemText(refused.error)} />}
      </Alerts>
      <main class="meet-main meet-game" data-game={pairing?.game_id} data-seat={seat}>
        {view.stage === "terms" ? (
          <TermsScreen {...shared} now={now} />
        ) : (
          <Frame
            {...{ view, seat, now, isStale, isSending }}
            position={view.position ?? {}}
            act={outcome ? undefined : actions.act}
          >
            {outcome && <Result {...{ view, outcome, seat, lobby, onLeave }} />}
            {hasBoard && !outcome && <Offers {...shared} />}
            {hasBoard && terms?.chat && <Chat {...shared} />}
            {!outcome && pairing?.unscored === "same_opponents" && <p class="muted">{unscored}</p>}
          </Frame>
        )}
        {hasBoard && isOwnTurn && !isStale && !isSending && <Timekeeper key={view.step} {...{ view, seat, now }} />}
      </main>
    </>
  );
}
