"""Whole events outside their store: copies of journals, and the files of exports and recovery kits."""
