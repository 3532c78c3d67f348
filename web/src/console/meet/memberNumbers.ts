import { call } from "../../api";
import type { ContestView } from "../../api/generated/contest_views";
import type { Event } from "../../api/generated/events";
import { listMatches } from "../../api/generated/members";
import { useLoad } from "../../ui";
import { useFollowing } from "../parts/following";

/** Gives a view's players their member numbers. It comes from recording, which has none. */
export function useNumbered(event: Event): (view: ContestView) => ContestView {
  const { data } = useFollowing(
    event,
    useLoad(() => call(listMatches, { event_id: event.event_id }), [event.event_id]),
  );
  const numbers = new Map(data?.matches.map(({ entry, member }) => [entry?.player_id, member?.number ?? entry?.id]));
  return (view) => {
    const players = view.setup?.players.map((one) => ({ ...one, member_number: numbers.get(one.player_id) })) ?? [];
    return { ...view, setup: view.setup && { ...view.setup, players } };
  };
}
