// A club night's door. Its code is in no public document: the console puts it in the hall screen's address.
import { useEffect, useState } from "preact/hooks";

/** Whoever makes the hall screen's link chooses the code alone, never where the phones are sent. */
export function doorLink(playerPages: string, event: string, fragment: string): string | undefined {
  const code = /^#door=([\w-]{4,100})$/.exec(fragment)?.[1];
  return code && playerPages ? `${playerPages}#/${event}/join/${code}` : undefined;
}

export function useDoorLink(playerPages: string, event: string): string | undefined {
  const [fragment, setFragment] = useState(location.hash);
  useEffect(() => {
    const read = () => setFragment(location.hash);
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
  return doorLink(playerPages, event, fragment);
}
