import type { HandStep } from "../../api/generated/results";
import type { Played } from "../../table/betting/actions";
import { actionOf } from "../../table/play/commands";

export interface Street {
  street: number;
  /** `facing` is the highest bet or raise of the street before that step. */
  steps: (Played & { facing: number })[];
}

/** A released hand street by street: the steps of one seat, or of all. */
export function streetsOf(steps: readonly HandStep[], seat?: number): Street[] {
  const streets: Street[] = [{ street: 0, steps: [] }];
  let facing = 0;
  for (const step of steps) {
    const { street, amount } = step;
    const kind = actionOf(step)?.kind;
    if (kind === "deal") {
      streets.push({ street, steps: [] });
      facing = 0;
    } else if (kind && (seat === undefined || seat === step.seat)) {
      const put = step.paid ? amount : 0;
      const played = { kind, street, facing, seat: step.seat, amount: put, allIn: step.all_in && put > 0 };
      streets.at(-1)?.steps.push({ ...played, automatic: step.absent });
    }
    if (kind === "bet" || kind === "raise") facing = amount;
  }
  return seat === undefined && steps.length ? streets : streets.filter((each) => each.steps.length);
}
