"""What a player does again and again: a summary of each game, and what many summaries show."""
