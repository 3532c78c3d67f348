import type { ContestView } from "../../api/generated/contest_views";
import type { Meet } from "../../api/generated/meets";
import type { EventDocument } from "../documents";

export type MeetDocument = EventDocument & { meet: Meet };

/** With the scoreboard `hidden`, the contest has only its set-up and its clock. */
export type ContestDocument = EventDocument & { hidden: boolean; contest: ContestView };
