// Generated from rate_limits.proto by `make proto`. Do not edit.

export interface LimitUsage {
  limit: string;
  per_second: number;
  burst: number;
  keys: string[];
  uses: number[];
}

export interface LimitBalance {
  tokens: number[];
}

export interface ReportUsageRequest {
  usages: LimitUsage[];
}

export interface ReportUsageResponse {
  balances: LimitBalance[];
}
