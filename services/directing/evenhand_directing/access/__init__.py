"""Federations, accounts and signing in."""
