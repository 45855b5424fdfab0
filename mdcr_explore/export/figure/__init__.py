"""Figures for papers, as SVG or high-resolution PNG: one case, or a grid of them."""

from mdcr_explore.export.figure.case import Case, Prediction
from mdcr_explore.export.figure.grid import MOST_PANELS, grid_figure
from mdcr_explore.export.figure.page import Format
from mdcr_explore.export.figure.single import case_figure

__all__ = ["MOST_PANELS", "Case", "Format", "Prediction", "case_figure", "grid_figure"]
