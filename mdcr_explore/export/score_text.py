"""Writes scores as percentages, with their intervals or standard deviations."""

import math

from mdcr_explore.reports.task_board import BoardRow


def percent(share: float) -> str:
    return "–" if math.isnan(share) else f"{share * 100:.1f}"


def interval(low: float, high: float) -> str:
    return "" if math.isnan(low) else f"{percent(low)} to {percent(high)}"


def with_interval(mean: float, low: float, high: float) -> str:
    bounds = interval(low, high)
    return percent(mean) + (f" ({bounds})" if bounds else "")


def with_deviation(mean: float, deviation: float) -> str:
    return percent(mean) + ("" if math.isnan(deviation) else f" ± {percent(deviation)}")


def score_text(row: BoardRow, metric: str, with_bounds: bool = True) -> str:
    bounds = interval(row[f"{metric}_low"], row[f"{metric}_high"]) if with_bounds else ""
    return with_deviation(row[metric], row.get(f"{metric}_sd", math.nan)) + f" ({bounds})" * bool(bounds)
