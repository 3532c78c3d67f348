import { useEffect, useState } from "preact/hooks";
import type { Sparse } from "../../api/http";
import type { Refusal } from "../../api/refusal";
import type { Route } from "../../api/route";
import type { Connection } from "../connection";

export interface Followed<Answer> {
  /** The last one. It stays through any trouble. */
  answer?: Answer;
  isCurrent?: boolean;
  trouble?: Refusal;
}

/** Without a request it follows nothing, and forgets what it had. */
export function useFollowed<Request, Answer extends { now_ms: number }>(
  connection: Connection,
  route: Route<Request, Answer>,
  request?: NoInfer<Sparse<Request>>,
): Followed<Answer> {
  const key = JSON.stringify(request);
  const [state, setState] = useState<Followed<Answer> & { key?: string }>({});
  useEffect(() => {
    setState({ key });
    if (!request) return;
    return connection.follow(route, request, {
      onAnswer: (answer) => setState({ key, answer, isCurrent: true }),
      onTrouble: (trouble) => setState(({ answer }) => ({ key, answer, trouble })),
      onConnecting: () => setState((was) => ({ ...was, isCurrent: false })),
    });
  }, [key]);
  return state.key === key ? state : {};
}
