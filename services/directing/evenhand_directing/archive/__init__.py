"""Moves whole events: exports, imports, recovery kits and deletion."""
