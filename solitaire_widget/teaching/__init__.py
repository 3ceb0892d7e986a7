"""How lessons work; the lessons themselves are in `course`. Private: use the names in `solitaire_widget`."""
