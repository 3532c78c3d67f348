"""Running a duplicate event: draws, and the life of each session."""
