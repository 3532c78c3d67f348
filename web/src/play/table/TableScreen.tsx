import { useEffect } from "preact/hooks";
import { setAbsence } from "../../api/generated/seats";
import { useAhead } from "../../phoneTable/acting/Ahead";
import type { Move } from "../../phoneTable/acting/choices";
import { Dock } from "../../phoneTable/acting/Dock";
import { PhoneTable } from "../../phoneTable/PhoneTable";
import { useObservable } from "../../ui";
import { usePlayer } from "../player";
import { LastDeal } from "../results/LastDeal";
import { Standings } from "../results/Standings";
import { signal } from "../signals";
import { common } from "../wording";
import { Status } from "./Status";
import type { SessionScene } from "./scene";

export function TableScreen({ scene }: { scene: SessionScene }) {
  const { connection, seat, page, sheet } = usePlayer();
  const { sent } = useObservable(connection.state);
  const onMove = (move: Move, delayMs?: number) => seat && connection.act(seat, move, delayMs);
  const choice = useAhead(scene, onMove);
  const sentMove = sent?.turn === scene.turnKey && !sent.refusal ? sent.move : undefined;
  const openTurn = choice.ahead || sentMove ? undefined : scene.turn;
  useEffect(() => {
    if (!openTurn) return;
    signal("turn");
    document.title = `● ${common("yourTurn")}`;
    return () => {
      document.title = page.event_name;
    };
  }, [openTurn && scene.turnKey]);
  return (
    <main class="game">
      <PhoneTable
        {...{ scene, openTurn }}
        now={() => connection.now()}
        standings={<Standings />}
        standingsLabel={common("standing")}
      >
        <Dock
          {...{ scene, choice, sentMove, onMove }}
          isCovered={!!sheet}
          isAbsent={!!seat?.own?.absent}
          onReturn={() => connection.call(setAbsence, { session: scene.session, absent: false })}
          between={<LastDeal />}
          status={<Status scene={scene} />}
        />
      </PhoneTable>
    </main>
  );
}
