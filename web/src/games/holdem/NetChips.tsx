import { tableWords } from "../../phoneTable/wording";
import { classes, PlayerName, Signed } from "../../ui";
import type { OnlineScene } from "./scene";
import { t } from "./wording";

/** The best first. */
export function NetChips({ scene: { seats, ownSeat }, isCompact }: { scene: OnlineScene; isCompact?: boolean }) {
  const ranked = [...seats].sort((a, b) => b.net - a.net || a.seat - b.seat);
  const columns = seats.length > 3 ? Math.ceil(seats.length / 2) : seats.length;
  return (
    <ol class={isCompact ? "net-tiles" : "net-list"} style={{ "--columns": columns }} aria-label={t("netChips")}>
      {ranked.map(({ seat, player, net }) => (
        <li key={seat} class={classes(seat === ownSeat && "is-own")}>
          <PlayerName name={seat === ownSeat ? tableWords("you") : (player?.name ?? "")} />
          <Signed value={net} />
        </li>
      ))}
    </ol>
  );
}
