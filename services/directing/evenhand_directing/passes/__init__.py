"""Join codes, players' links, a club night's door, and the passes that they give."""
