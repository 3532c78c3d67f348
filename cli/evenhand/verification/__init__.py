"""Checks an exported event with no server, by working everything out again from its journals."""

from evenhand.verification.events import NotAnExport, verify
from evenhand.verification.report import Report

__all__ = ["NotAnExport", "Report", "verify"]
