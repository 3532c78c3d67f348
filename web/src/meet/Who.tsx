import { classes, PlayerName, words } from "../ui";
import "./meet.css";

const t = words({ 1: ["Gold", "金牌"], 2: ["Silver", "银牌"], 3: ["Bronze", "铜牌"] });

export const medalName = (place: number) => t.find(String(place)) ?? "";

/** A name, with the team under it. */
export function Who({ player }: { player?: { name: string; team: string } }) {
  return (
    <span class="meet-who">
      <PlayerName name={player?.name ?? ""} />
      {player?.team && (
        <small>
          <PlayerName name={player.team} />
        </small>
      )}
    </span>
  );
}

/** The first three are drawn as medals. */
export function Place({ place }: { place: number }) {
  return (
    <span class={classes("meet-place", place <= 3 && `meet-place-${place}`)} title={medalName(place)}>
      {place}
    </span>
  );
}
