import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GetPlayerPageResponse } from "../api/generated/players";
import { useRedrawAt } from "../phoneTable/Countdown";
import { classes, ProblemNotice, useObservable } from "../ui";
import { SessionAlerts } from "./Alerts";
import { SeatLost } from "./arrival/OpenLink";
import { type Pass, pinToTab } from "./arrival/passes";
import { Welcome } from "./arrival/Welcome";
import { Connection } from "./connection";
import { Lobby } from "./Lobby";
import { MeetOnDemand } from "./meet/MeetOnDemand";
import { Sheets } from "./menu/Sheets";
import { PlayerContext, playedSessions, type Sheet } from "./player";
import { preferences } from "./preferences";
import { useOwnScore } from "./results/useOwnScore";
import { StayAwake } from "./StayAwake";
import { signal } from "./signals";
import { TopBar } from "./TopBar";
import { sceneOf } from "./table/scene";
import { TableScreen } from "./table/TableScreen";

function InEvent({ connection, page }: { connection: Connection; page: GetPlayerPageResponse }) {
  const { seat } = connection.state.value;
  const [sheet, open] = useState<Sheet>();
  const hasFourColours = useObservable(preferences.fourColours);
  const seen = seat && sceneOf(seat, connection.now());
  const scene = seen?.isDone ? undefined : seen;
  useRedrawAt(scene?.changesAtMs ?? Infinity, () => connection.now());
  const score = useOwnScore(connection, playedSessions(page).at(-1), seat?.view, scene?.stage === "run_out");
  const nextSeat = page.sessions.filter(({ table }) => table).at(-1)?.session;
  const seatSeen = useRef(nextSeat);
  useEffect(() => {
    if (nextSeat !== seatSeen.current) signal("notice");
    seatSeen.current = nextSeat;
  }, [nextSeat]);
  const isRoundNear = page.next_round_at_ms > 0 && page.status === "playing";
  return (
    <PlayerContext.Provider value={{ connection, page, seat, score, sheet, open }}>
      <div class={classes("screen", scene && "screen-game", hasFourColours && "four-colours")}>
        {(scene || isRoundNear) && <StayAwake />}
        <TopBar scene={scene} />
        <SessionAlerts scene={scene} />
        {scene ? <TableScreen scene={scene} /> : <Lobby />}
        {sheet && <Sheets sheet={sheet} scene={scene} />}
      </div>
    </PlayerContext.Provider>
  );
}

export function PlayerPage({ pass }: { pass: Pass }) {
  const connection = useMemo(() => new Connection(pass), []);
  const { page, trouble, isRejected } = useObservable(connection.state);
  useEffect(() => {
    pinToTab(pass);
    return connection.start();
  }, []);
  useEffect(() => {
    if (page) document.title = page.event_name;
  }, [page?.event_name]);
  if (isRejected) return <SeatLost pass={pass} />;
  if (page?.is_meet) return <MeetOnDemand connection={connection} page={page} />;
  if (page) return <InEvent connection={connection} page={page} />;
  return (
    <Welcome title={pass.event_name}>
      <ProblemNotice error={trouble} onRetry={() => connection.reconnect()} />
    </Welcome>
  );
}
