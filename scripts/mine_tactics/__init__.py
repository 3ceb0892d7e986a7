"""Finding tactics in bots' games."""
