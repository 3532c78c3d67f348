"""Federations, accounts, signing in and tokens. It imports nothing of events, which use only `interface`."""
