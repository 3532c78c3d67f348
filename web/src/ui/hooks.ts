import { useEffect, useRef, useState } from "preact/hooks";

export interface Load<T> {
  /** The last answer. It stays while a reload is under way or has failed. */
  data?: T;
  error?: unknown;
  reload: () => void;
}

/** Loads now, when `inputs` change, and every `everyMs` if given. An answer to older inputs is never shown. */
export function useLoad<T>(load: (signal: AbortSignal) => Promise<T>, inputs: unknown[], everyMs = 0): Load<T> {
  const key = JSON.stringify(inputs);
  const [state, setState] = useState<{ key: string; data?: T; error?: unknown }>({ key });
  const [round, setRound] = useState(0);
  useEffect(() => {
    const stop = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const run = async () => {
      try {
        const data = await load(stop.signal);
        if (!stop.signal.aborted) setState({ key, data });
      } catch (error) {
        if (!stop.signal.aborted) setState((old) => ({ key, data: old.key === key ? old.data : undefined, error }));
      }
      if (everyMs && !stop.signal.aborted) timer = setTimeout(run, everyMs);
    };
    void run();
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [key, round, everyMs]);
  return { ...(state.key === key ? state : {}), reload: () => setRound((count) => count + 1) };
}

/** Runs what a button or form does, once at a time, and keeps its refusal for showing. */
export function useAction<Inputs extends unknown[]>(act: (...inputs: Inputs) => unknown) {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const running = useRef(false);
  const run = async (...inputs: Inputs) => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await act(...inputs);
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error });
    }
    running.current = false;
  };
  return { ...state, run };
}

/** Whether `condition` has held without a break for this long. */
export function useLasting(condition: boolean, milliseconds: number): boolean {
  const [hasLasted, setLasted] = useState(false);
  useEffect(() => {
    if (!condition) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), milliseconds);
    return () => clearTimeout(timer);
  }, [condition, milliseconds]);
  return condition && hasLasted;
}

/** Whether a time on this device's clock has come. The component redraws when it does. */
export function useHasPassed(atMs: number): boolean {
  const [ticks, tick] = useState(0);
  const hasPassed = Date.now() >= atMs;
  useEffect(() => {
    if (hasPassed || atMs === Infinity) return;
    const timer = setTimeout(() => tick(ticks + 1), atMs - Date.now());
    return () => clearTimeout(timer);
  }, [atMs, hasPassed, ticks]);
  return hasPassed;
}

/** The time on this device, for a component that shows a running clock. */
export function useNow(everyMs = 1000): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((count) => count + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return Date.now();
}

/** Where the browser allows it (https or loopback), the screen does not sleep. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
