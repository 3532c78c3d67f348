import { useMemo } from "preact/hooks";
import { call } from "../../api";
import { listEntries } from "../../api/generated/entries";
import { withTag } from "../../meet/namesakes";
import { joined } from "../../meet/wording";
import { useLoad } from "../../ui";

/** The meet's players by id, each with whatever tells namesakes apart. */
export function useEntrants(event_id: string): Map<string, string> {
  const entries = useLoad(() => call(listEntries, { event_id }), [event_id]).data?.entries;
  return useMemo(
    () => new Map(entries?.map(({ player_id, name, id, team }) => [player_id, withTag(name, joined(team, id))])),
    [entries],
  );
}
