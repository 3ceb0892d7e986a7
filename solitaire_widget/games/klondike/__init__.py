"""Klondike."""

from .options import Klondike

__all__ = ["Klondike"]
