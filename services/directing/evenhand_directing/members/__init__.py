"""A federation's register of members, and which member each entry is (S1)."""
