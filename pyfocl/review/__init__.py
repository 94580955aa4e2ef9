"""The review page: a thin layer over `Rulebook`, served to this machine only."""

from pyfocl.review.server import Server

__all__ = ["Server"]
