// Generated from sign_up_settings.proto by `make proto`. Do not edit.

export interface SignUpSettings {
  enabled: boolean;
  opens_at_ms: number;
  closes_at_ms: number;
  limit: number;
  waiting_list: boolean;
  needs_approval: boolean;
  members_only: boolean;
  categories: string[];
}

export interface SignUpSummary {
  settings?: SignUpSettings;
  over: boolean;
  places_left?: number;
  waiting: number;
  url: string;
}
