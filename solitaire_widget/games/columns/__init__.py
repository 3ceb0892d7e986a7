"""What column games share."""
