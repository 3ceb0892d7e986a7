"""The widget and the pictures. Private: use the names in `solitaire_widget`."""
