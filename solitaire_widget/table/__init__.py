"""A table as data, for any game. Private: use the names in `solitaire_widget`."""
