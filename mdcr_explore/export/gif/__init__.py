"""Animates part of a dialogue as a GIF."""

from mdcr_explore.export.gif.animation import animate

__all__ = ["animate"]
