"""FreeCell's lessons."""
