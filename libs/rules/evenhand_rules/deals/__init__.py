"""From a secret to a stacked deck (P1 to P3). docs/deals.md specifies every step."""
