"""Sign-up, the waiting list and check-in."""
