import type { SessionCommitments } from "../api/generated/deals";

/** The next set that is still secret, which is the one that dealing takes. */
export const setToFollow = (set: number, session: Pick<SessionCommitments, "current_set" | "public_sets">) =>
  Math.max(set + 1, session.public_sets + 1, session.current_set);
