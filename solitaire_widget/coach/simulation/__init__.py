"""Bots, and measuring them over many deals."""
