"""Skill and luck. These inform, and never change a score or a place."""
