import type { Action } from "../betting/actions";
import type { Hand } from "../betting/hand";
import { useNote } from "./notes";
import type { EarlyAction } from "./OutOfTurn";

/** Several actions that one tap entered, from this position in the hand. */
interface Tap {
  start: number;
  actions: Action[];
}

export type HandNotes = ReturnType<typeof useHandNotes>;

const endOf = ({ start, actions }: Tap) => start + actions.length;

/** `handName` differs for every hand of a table. */
export function useHandNotes(handName: string) {
  const [early, setEarly] = useNote<EarlyAction[]>("out-of-turn", handName, []);
  const [taps, setTaps] = useNote<Tap[]>("taps", handName, []);
  return {
    early,
    noteEarly: (action: EarlyAction) => setEarly([...early, action]),

    /** Call it with whatever is about to be entered, so that taps which were undone are forgotten. */
    noteTap({ actions: { length: start } }: Hand, actions: Action[]): void {
      const standing = taps.filter((tap) => endOf(tap) <= start);
      if (actions.length > 1) setTaps([...standing, { start, actions }]);
      else if (standing.length < taps.length) setTaps(standing);
    },

    /** The hand's latest actions, if one tap entered several. */
    lastTap(hand?: Hand): Action[] | undefined {
      const played = hand?.actions ?? [];
      const tap = taps.find((each) => endOf(each) === played.length);
      const stands = tap?.actions.every(
        ({ kind, seat }, at) => played[tap.start + at]?.kind === kind && played[tap.start + at]?.seat === seat,
      );
      return stands ? tap?.actions : undefined;
    },

    forget(): void {
      setEarly([]);
      setTaps([]);
    },
  };
}
