"""Figures for papers, as PDF, SVG or high-resolution PNG: one case, or a grid of them."""

from mdcr_explore.export.figure.display import PLAIN, Display
from mdcr_explore.export.figure.grid import MOST_PANELS, grid_figure
from mdcr_explore.export.figure.page import FORMATS, Format
from mdcr_explore.export.figure.single import subject_figure
from mdcr_explore.export.figure.subject import LinksRun, Prediction, Subject

__all__ = [
    "FORMATS",
    "MOST_PANELS",
    "PLAIN",
    "Display",
    "Format",
    "LinksRun",
    "Prediction",
    "Subject",
    "grid_figure",
    "subject_figure",
]
