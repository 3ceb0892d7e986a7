"""Lessons and example deals. Private: use the names in `solitaire_widget`."""
