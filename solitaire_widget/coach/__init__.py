"""Solving, hints, review and bots, for any game. Private: use the names in `solitaire_widget`."""
