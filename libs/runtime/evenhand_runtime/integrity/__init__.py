"""Noticing that a store has lost or damaged what it acknowledged."""
