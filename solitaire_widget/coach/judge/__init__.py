"""One judge of moves, behind hints, reviews and lessons. It knows only what the player has seen."""
