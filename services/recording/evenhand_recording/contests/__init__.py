"""The play of a meet's qualifiers and finals: one journal each, and one path for every format."""
