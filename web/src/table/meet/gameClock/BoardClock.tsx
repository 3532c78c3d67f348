// A knockout board's device as its game clock. The clock reports nothing: a person enters the result.
import { useEffect } from "preact/hooks";
import type { ContestView } from "../../../api/generated/contest_views";
import { pairingsDue, sidesOf } from "../../../meet/knockout";
import { MatchEntry } from "../../../meet/MatchEntry";
import { playerName } from "../../../meet/wording";
import { Button, Notice, useObservable } from "../../../ui";
import type { Pass } from "../../pass";
import type { ScreenProps } from "../ContestTable";
import { ClockScreen } from "./ClockScreen";
import { fallenFlag, opponent } from "./clock";
import { change, close, type Due, gameKey, latestOnBoard, open, timedGames } from "./timedGames";
import { speaker } from "./useAlarms";
import { t } from "./wording";

/** The open clock. With no view, as after a reload with the network down, it goes by what the device kept. */
export function BoardClock({ pass, view }: { pass: Pass; view?: ContestView }) {
  const game = latestOnBoard(useObservable(timedGames), pass);
  const isDue = !view || pairingsDue(view).some((due) => gameKey(pass, due) === game?.key);
  useEffect(speaker.allowAfterTouch, []);
  useEffect(() => {
    if (game?.isOpen && !isDue) close(game.key);
  }, [game, isDue]);
  if (!game || !isDue) return null;
  if (game.isOpen) return <ClockScreen key={game.key} game={game} canEnterResult={pass.role === "recorder"} />;
  return view ? null : <Button onClick={() => change(game.key, () => ({ isOpen: true }))}>{t("back")}</Button>;
}

/** A game that is due: the way to its clock, and its result's entry, where a fallen flag is offered. */
export function DueGame({ view, link, pass, match, pairing }: Omit<ScreenProps, "isOffline"> & Due) {
  const key = gameKey(pass, { match, pairing });
  const clock = useObservable(timedGames).find((game) => game.key === key)?.clock;
  const flag = clock && fallenFlag(clock, Date.now());
  const sides = sidesOf(view, pairing);
  const [late, winner] = flag === undefined ? [] : [sides[flag]?.id, sides[opponent(flag)]?.id];
  const { time } = pairing;
  const isRecorder = pass.role === "recorder";
  return (
    <>
      {time && (
        <Button size="large" onClick={() => open(key, view, pairing, time)}>
          {t(clock?.hasStarted ? "back" : "open")}
        </Button>
      )}
      {late && (
        <Notice tone="warning" title={t("ranOut", { name: playerName(view, late) })}>
          {isRecorder && t("mayOverrule")}
        </Notice>
      )}
      {isRecorder && <MatchEntry {...{ view, link, match, pairing }} winnerOnTime={winner} />}
    </>
  );
}
