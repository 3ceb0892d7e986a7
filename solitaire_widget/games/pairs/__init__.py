"""What pairing games share."""
