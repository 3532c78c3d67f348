// The public API's documents; docs/spectators.md describes them.
import type { HandStatus } from "../api/generated/commands";
import type { DealSet, PublicValue, SetReplacement } from "../api/generated/deals";
import type { Conditions, EventDetails, EventSession, EventStatus, EventSummary } from "../api/generated/events";
import type { DealSetup, HandStep } from "../api/generated/results";
import type * as scoring from "../api/generated/scoring_views";
import type { SeatedPlayer } from "../api/generated/seating";
import type { EventKind, SessionRules } from "../api/generated/settings";

/** Keyed by id or number. Keys that are numbers come out of `Object.values` in order. */
export type Keyed<T> = Record<string, T>;

type Rules = Pick<SessionRules, "stage" | "scoring" | "seats" | "deals" | "stack" | "planned_minutes" | "advance">;

export interface Session extends Omit<EventSession, "rules" | "players" | "tables">, Rules {
  players?: number;
  tables?: number;
  released: number;
  shown: number;
  hidden: boolean;
  complete: boolean;
}

export interface EventHead extends Omit<EventDetails, "notes"> {
  event_id: string;
  federation_id: string;
  federation_name: string;
  format: string;
  kind: EventKind;
  rehearsal: boolean;
  status: EventStatus;
  players: number;
  delay_minutes: number;
  delay_deals: number;
  sessions: Keyed<Session>;
  places_public: boolean;
}

export interface EventDocument {
  event: EventHead;
  session?: number;
}

export type Player = Omit<scoring.PlayerStanding, "margin">;
export type Team = Omit<scoring.TeamStanding, "deals"> & { deals: Keyed<scoring.TeamDeal> };

export interface Standings {
  through_deal: number;
  players: Keyed<Player>;
  mean_totals: Keyed<number>;
  teams: Keyed<Team>;
}

export interface Places {
  entrants: scoring.FinalPlace[];
  awards: scoring.IndividualAward[];
  prize_unit: string;
}

export interface Swing {
  seat: number;
  size: number;
  best: SeatedPlayer & { chips: number };
  worst: SeatedPlayer & { chips: number };
}

export interface DealSummary {
  deal: number;
  board: string[];
  hole_cards?: Keyed<string[]>;
  swing?: Swing;
}

export type Deal = DealSummary & DealSetup & { means: Keyed<number> };

export interface Hand {
  table: number;
  status: HandStatus;
  steps: HandStep[];
  played_out: boolean;
  overruled: boolean;
  seats: Keyed<{ player_id: string; name: string; team?: string; chips: number; is_average?: boolean }>;
}

export interface Decision {
  street: number;
  seat: number;
  kind: "fold" | "check" | "call" | "bet" | "raise" | "all_in";
  least?: number;
  most?: number;
}

export interface Line {
  parent?: number;
  tables: number[];
  steps: Decision[];
}

export type Scorecard = Omit<scoring.Scorecard, "lines" | "standing"> & {
  standing: scoring.PlayerStanding;
  lines: Keyed<scoring.ScorecardLine>;
};

export interface Commitments {
  seats: number;
  deals: number;
  sets: (Pick<DealSet, "number" | "commitment" | "committed_at_ms"> & Partial<DealSet>)[];
  replacements: (Omit<SetReplacement, "from_deal"> & { from_deal?: number })[];
  public_value?: PublicValue;
}

export type Federation = { federation_id: string; name: string };
export type FederationsDocument = { federations: Keyed<Federation> };
export type FederationDocument = { federation: Federation; events: Keyed<EventSummary> };
export type StandingsDocument = EventDocument & { standings?: Standings };
export type PlacesDocument = EventDocument & { places?: Places };
export type DealsDocument = EventDocument & { deals: Keyed<DealSummary> };
export type DealDocument = EventDocument & { session: number; deal: Deal; hands: Keyed<Hand>; lines: Line[] };
export type SeatingDocument = EventDocument & { session: number; players: Keyed<SeatedPlayer> };
export type PlayersDocument = EventDocument & { players: Keyed<SeatedPlayer & { session: number }> };
export type CommitmentsDocument = EventDocument & { commitments: Keyed<Commitments> };
export type ConditionsDocument = EventDocument & { conditions?: Conditions & { approved_at_ms: number } };

export type PlayerDocument = EventDocument & {
  session: number;
  player: SeatedPlayer;
  scorecard?: Scorecard;
  sessions: Keyed<{ table: number; seat: number; rank?: number; total?: number }>;
};

export type HallDocument = StandingsDocument &
  PlacesDocument & { mode: "play" | "break" | "finished"; next_session?: number; seating?: Keyed<SeatedPlayer> };

export const sessionOf = (page: EventDocument): Session | undefined => page.event.sessions[page.session ?? 0];
