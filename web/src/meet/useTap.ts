import { useEffect, useMemo, useState } from "preact/hooks";
import { newId } from "../api";
import { useAction } from "../ui";
import type { Draft, Live } from "./contestLink";

const DOUBLE_TAP_MS = 600;

/**
 * One tap reports what happened at `moment`. Another tap for the same moment repeats the report's id, and the
 * next moment's buttons wait an instant, so neither a retry nor a double tap counts twice.
 */
export function useTap(link: Live["link"], moment: string) {
  const id = useMemo(newId, [moment]);
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(moment), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [moment]);
  const { run, busy, error } = useAction((report: Draft) => link.submit({ ...report, id }));
  return { tap: run, disabled: busy || settled !== moment, error };
}
