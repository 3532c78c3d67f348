"""Programs that play hold'em from what one seat sees: house players (E7) and the simulator's."""
