"""A meet's rooms: who waits, who plays whom, and what the ladders and the director have been told."""
