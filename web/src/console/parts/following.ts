import { useEffect, useRef } from "preact/hooks";
import type { Event } from "../../api/generated/events";
import type { Load } from "../../ui";

/** Loads again whenever anyone changes the event. As an input of the load, its version would blank the page. */
export function useFollowing<T>({ version }: Event, load: Load<T>): Load<T> {
  const loaded = useRef(version);
  useEffect(() => {
    if (loaded.current !== version) load.reload();
    loaded.current = version;
  }, [version]);
  return load;
}
