"""What every game shares. Private: use the names in `solitaire_widget`."""
