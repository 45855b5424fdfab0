"""A stretch of dialogue as an animated GIF."""

from mdcr_explore.export.gif.animation import animate

__all__ = ["animate"]
