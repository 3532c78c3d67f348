import type { Problem } from "./generated/common";

/** A call that failed. `status` is HTTP's, or 0 where no answer came. */
export class Refusal extends Error {
  readonly code: string;
  readonly details: Record<string, string>;

  constructor(
    readonly status: number,
    problem: Problem,
  ) {
    super(problem.message);
    this.code = problem.code;
    this.details = problem.details ?? {};
  }

  /** Nothing was decided: the same call may be made again. */
  get isTemporary(): boolean {
    // A page calls only its own release's routes, so it has met an earlier gateway during an upgrade.
    if (this.code === "no_route") return true;
    return this.status === 0 || this.status === 408 || this.status === 429 || this.status >= 500;
  }
}

export function unreachable(): Refusal {
  const message = "The server cannot be reached. Check the network and try again.";
  return new Refusal(0, { code: "unreachable", message, details: {} });
}
