"""A team cup's captains: their links, line-ups and requests for substitutions."""
