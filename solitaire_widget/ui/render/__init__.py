"""Tables as pictures and as words."""
