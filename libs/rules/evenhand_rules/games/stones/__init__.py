"""What Go and Gomoku share: a square board, black and white stones, and SGF records."""
