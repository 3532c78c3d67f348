import { useEffect, useRef } from "preact/hooks";
import { useLive } from "../../api";
import type { Event, EventSession } from "../../api/generated/events";
import { getFloor } from "../../api/generated/floor";
import type { Load } from "../../ui";
import { isInPlay } from "./sessions";

/** Loads again whenever `news` changes. As an input of the load, it would blank the page. */
export function useReloading<T>(news: unknown, load: Load<T>): Load<T> {
  const loaded = useRef(news);
  useEffect(() => {
    if (loaded.current !== news) load.reload();
    loaded.current = news;
  }, [news]);
  return load;
}

/** Loads again whenever anyone changes the event. */
export const useFollowing = <T>({ version }: Event, load: Load<T>) => useReloading(version, load);

/** The floor, for as long as the session is in play. */
export const useFloor = ({ event_id }: Event, session?: EventSession) =>
  useLive(getFloor, session && isInPlay(session) ? { event_id, session: session.session } : undefined);

/** Loads again whenever the session's released results change. */
export function useFollowingResults<T>(event: Event, session: EventSession, load: Load<T>): Load<T> {
  const floor = useFloor(event, session).data;
  // No timer repeats a load that failed, so each step of the floor does.
  return useReloading([floor?.results_version, !!load.error && floor?.now_ms].join(), load);
}
