"""Backing up a whole deployment's store, and restoring it into either kind."""
