import { useEffect } from "preact/hooks";
import { useObservable, words } from "../../ui";
import { useAhead } from "../acting/Ahead";
import { turnKey } from "../acting/choices";
import { Dock } from "../acting/Dock";
import { usePlayer } from "../player";
import { Standings } from "../results/Standings";
import { signal } from "../signals";
import { common } from "../wording";
import { Felt } from "./Felt";
import { HandLog } from "./HandLog";
import { narrate } from "./narration";
import { OwnSeat } from "./OwnSeat";
import type { Scene } from "./scene";

const t = words({
  toCall: ["Your turn. {amount} to call, and the pot is {pot}.", "轮到你了。跟注需 {amount}，底池 {pot}。"],
  free: ["Your turn. You can check, and the pot is {pot}.", "轮到你了。可以过牌，底池 {pot}。"],
});

export function TableScreen({ scene }: { scene: Scene }) {
  const { connection, seat, page } = usePlayer();
  const { sent } = useObservable(connection.state);
  const choice = useAhead(scene);
  const key = turnKey(seat?.view);
  const turn = choice.ahead || (sent?.turn === key && !sent.refusal) ? undefined : scene.turn;
  useEffect(() => {
    if (!turn) return;
    signal("turn");
    document.title = `● ${common("yourTurn")}`;
    return () => {
      document.title = page.event_name;
    };
  }, [turn && key]);
  const pot = scene.hand?.pot ?? 0;
  return (
    <main class="game">
      <Felt scene={scene} />
      <OwnSeat scene={scene} />
      <Dock scene={scene} choice={choice} />
      <aside class="beside stack" aria-label={common("standing")}>
        <Standings />
        <HandLog scene={scene} />
      </aside>
      <div class="visually-hidden" role="log">
        {narrate(scene).map((line, index) => (
          <p key={`${scene.deal}/${index}`}>{line}</p>
        ))}
        {turn && <p key={key}>{turn.to_call ? t("toCall", { amount: turn.to_call, pot }) : t("free", { pot })}</p>}
      </div>
    </main>
  );
}
