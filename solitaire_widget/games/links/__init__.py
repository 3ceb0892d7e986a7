"""Links."""

from .options import Links

__all__ = ["Links"]
