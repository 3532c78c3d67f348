import { useEffect, useState } from "preact/hooks";
import { merged, type Winner } from "./merged";
import { valueAt, withValue } from "./settings";

interface Edit<T> {
  /** What was stored when the editing began. The server merges by it. */
  basis: T;
  value: T;
}

export interface Draft<T extends object> extends Edit<T> {
  answer: object;
  /** Whether it has been saved, and not edited since. */
  isSaved: boolean;
  saves: number;
  set: (path: string, value: unknown) => void;
  /** Gives a field its `value` and `onChange`. */
  field: <Value>(path: string) => { value: Value; onChange: (value: Value) => void };
  markSaved: () => void;
  /** Settles a clash within one field. The winner decides only what both sides have changed. */
  settle: (path: string, winner: Winner) => void;
}

/**
 * A form's values. They follow what is stored until they are edited, and again once they are saved.
 * `answer` is the server's answer that `stored` was taken from.
 */
export function useDraft<T extends object>(answer: object, stored: T): Draft<T> {
  const [edit, setEdit] = useState<Edit<T>>();
  const [saves, setSaves] = useState(0);
  const [isSaved, setSaved] = useState(false);
  useEffect(() => setEdit((old) => (old && old.basis === old.value ? undefined : old)), [answer]);
  const untouched = { basis: stored, value: stored };
  const { basis, value } = edit ?? untouched;
  const set = (path: string, part: unknown) => {
    setSaved(false);
    setEdit((old = untouched) => ({ basis: old.basis, value: withValue(old.value, path, part) }));
  };
  return {
    answer,
    basis,
    value,
    isSaved: isSaved && basis === value,
    saves,
    set,
    field: <Value>(path: string) => ({ value: valueAt(value, path) as Value, onChange: (part) => set(path, part) }),
    markSaved: () => {
      // What was typed while the call was under way is still to be saved.
      setEdit((old) => old && { basis: value, value: old.value });
      setSaves(saves + 1);
      setSaved(true);
    },
    settle: (path, winner) => {
      const theirs = valueAt(stored, path);
      const settled = merged(path, valueAt(basis, path), valueAt(value, path), theirs, winner);
      setEdit({ basis: withValue(basis, path, theirs), value: withValue(value, path, settled) });
    },
  };
}
