"""Games as text. Private: use the names in `solitaire_widget`."""
