import { useEffect, useMemo } from "preact/hooks";
import type { Load } from "../ui/hooks";
import { Observable, useObservable } from "../ui/observable";
import { address, type Sparse } from "./http";
import type { Route } from "./route";
import { follow } from "./staff";

/** One answer, followed for as long as some part of a visible page shows it. */
class Followed {
  readonly state = new Observable<{ data?: unknown; error?: unknown }>({});
  private users = 0;
  private stop?: AbortController;

  constructor(
    private readonly route: Route<unknown, unknown>,
    private readonly request: object,
  ) {}

  readonly reload = () => {
    this.stop?.abort();
    if (!this.users || (document.hidden && this.state.value.data)) return;
    this.stop = new AbortController();
    follow(this.route, this.request, {
      signal: this.stop.signal,
      onAnswer: (data) => this.state.set({ data }),
      onTrouble: (error) => this.state.set({ data: this.state.value.data, error }),
    });
  };

  use(onUnused: () => void): () => void {
    if (!this.users++) {
      document.addEventListener("visibilitychange", this.reload);
      this.reload();
    }
    return () => {
      if (--this.users) return;
      document.removeEventListener("visibilitychange", this.reload);
      this.stop?.abort();
      onUnused();
    };
  }
}

const followed = new Map<string, Followed>();
const NOTHING = new Observable({});

/** `useLoad` for a live route, as the signed-in person. Without a request it follows nothing. */
export function useLive<Request, Answer>(
  route: Route<Request, Answer>,
  request?: NoInfer<Sparse<Request>>,
): Load<Answer> {
  const key = request ? address(route, request as object).url : "";
  const one = useMemo(() => {
    if (key && !followed.has(key)) followed.set(key, new Followed(route, request as object));
    return followed.get(key);
  }, [key]);
  useEffect(() => one?.use(() => followed.get(key) === one && followed.delete(key)), [one]);
  return { ...useObservable(one?.state ?? NOTHING), reload: () => one?.reload() };
}
