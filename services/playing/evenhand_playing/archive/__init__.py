"""A meet's lobby and games in exports and kits: out, in and away."""
