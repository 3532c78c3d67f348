"""Simulated events, played through the API."""
