"""The club night (N): rounds for whoever is there, which on phones follow each other by themselves."""
