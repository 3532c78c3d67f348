// Generated from trunk.proto by `make proto`. Do not edit.
import type { Problem } from "./common";

export interface TrunkCall {
  id: number;
  path: string;
  authorization: string;
  request_id: string;
  request: string;
  cursor?: string;
}

export interface TrunkRequests {
  calls: TrunkCall[];
  cancelled: number[];
}

export interface TrunkReply {
  id: number;
  body: string;
  is_snapshot: boolean;
  cursor: string;
  problem?: Problem;
  status: string;
}

export interface TrunkReplies {
  replies: TrunkReply[];
  replica: string;
  closing: boolean;
}
