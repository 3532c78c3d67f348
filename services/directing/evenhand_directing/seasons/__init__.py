"""Seasons (S2) and careers (S3), from the outcomes of finished events and the register of members."""
