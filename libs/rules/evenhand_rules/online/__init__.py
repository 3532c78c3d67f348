"""A qualifier's online games (O): pairing, terms, clocks and all else around the moves of `games`."""
