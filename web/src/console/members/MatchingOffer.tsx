// The ways into an event's matching. A federation that keeps no register is not prompted.
import { call } from "../../api";
import type { Event } from "../../api/generated/events";
import { type ListMatchesResponse, listMatches } from "../../api/generated/members";
import { Button, Notice, useLoad, words } from "../../ui";
import { eventLink } from "../parts/addresses";
import { useFollowing } from "../parts/following";
import { memberTerm } from "./wording";

const t = words({
  unmatched: [
    "{count} {count|player is|players are} not matched to a member, so their results count for no season.",
    "{count} 名选手尚未关联会员，其成绩不会计入赛季排名。",
  ],
});

export const matchingLink = (eventId: string) => eventLink(eventId, "entries/members");

export const useMatches = (event: Event) =>
  useFollowing(
    event,
    useLoad(() => call(listMatches, { event_id: event.event_id }), []),
  );

const toMatch = (listed?: ListMatchesResponse) =>
  listed?.register_size ? listed.matches.filter((match) => !match.member).length : 0;

const offer = (eventId: string) => <Button href={matchingLink(eventId)}>{memberTerm("match")}</Button>;

const prompt = (eventId: string, count: number) =>
  count > 0 && <Notice actions={offer(eventId)}>{t("unmatched", { count })}</Notice>;

/** For the entry list: a notice while players are left to match, and otherwise a button. */
export function useMatchingOffer(event: Event) {
  const listed = useMatches(event).data;
  const notice = !event.rehearsal && prompt(event.event_id, toMatch(listed));
  const hasRegister = !!listed?.register_size;
  return { notice, hasRegister, button: !notice && hasRegister && offer(event.event_id) };
}

/** For an event that has just been imported. */
export function MatchArrivals({ eventId }: { eventId: string }) {
  const listed = useLoad(() => call(listMatches, { event_id: eventId }), [eventId]);
  return prompt(eventId, toMatch(listed.data)) || null;
}
