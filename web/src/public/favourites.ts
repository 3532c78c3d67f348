import { remembered, useObservable } from "../ui";

const MOST = 50;
const favourites = remembered<string[]>("favourites", []);

/** The players whom this device follows. They are marked wherever they appear. */
export function useFavourites(event: string) {
  const all = useObservable(favourites);
  const has = (player: string) => all.includes(`${event}/${player}`);
  const toggle = (player: string) => {
    const others = all.filter((each) => each !== `${event}/${player}`);
    favourites.set(has(player) ? others : [...others, `${event}/${player}`].slice(-MOST));
  };
  return { has, toggle };
}
