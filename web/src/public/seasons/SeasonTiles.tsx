import { seasonWord } from "../../seasons/wording";
import type { SeasonsDocument } from "../documents";
import { federationLink, seasonLink } from "../links";
import { useView } from "../live/useView";

/** Nothing for a federation that has no season. */
export function SeasonTiles({ federation }: { federation: string }) {
  const { data } = useView<SeasonsDocument>(`${federationLink(federation)}/seasons`);
  if (!data?.seasons.length) return null;
  return (
    <section class="stack">
      <h2>{seasonWord("seasons")}</h2>
      <div class="grid wide-columns">
        {data.seasons.map(({ season_id, name, events, events_counted }) => (
          <a key={season_id} class="panel tile" href={seasonLink(federation, season_id)}>
            <h3>{name}</h3>
            <p class="muted">{seasonWord("countedOf", { events, events_counted })}</p>
          </a>
        ))}
      </div>
    </section>
  );
}
