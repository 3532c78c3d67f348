"""Meets, and the life of their qualifiers and finals. Their play is recording's."""
