import { Countdown as CountdownBy } from "../phoneTable/Countdown";
import { usePlayer } from "./player";

export function Countdown({ toMs }: { toMs: number }) {
  const { connection } = usePlayer();
  return <CountdownBy toMs={toMs} now={() => connection.now()} />;
}
