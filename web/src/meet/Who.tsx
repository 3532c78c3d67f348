import { classes, PlayerName, words } from "../ui";
import type { Named } from "./namesakes";
import { joined } from "./wording";
import "./meet.css";

const t = words({ 1: ["Gold", "金牌"], 2: ["Silver", "银牌"], 3: ["Bronze", "铜牌"] });

export const medalName = (place: number) => t.find(String(place)) ?? "";

/** A name, with the team, the member number and any namesake's tag under it. */
export function Who({ player, wrap }: { player?: Named; wrap?: boolean }) {
  const note = joined(player?.tag, player?.team, player?.member_number);
  return (
    <span class="meet-who">
      <PlayerName name={player?.name ?? ""} wrap={wrap} />
      {note && (
        <small>
          <PlayerName name={note} wrap={wrap} />
        </small>
      )}
    </span>
  );
}

/** The first three are drawn as medals, once they are awarded. */
export function Place({ place, isAwarded }: { place: number; isAwarded: boolean }) {
  const medal = isAwarded ? medalName(place) : "";
  return (
    <span class={classes("meet-place", medal && `meet-place-${place}`)} title={medal}>
      {place}
    </span>
  );
}
