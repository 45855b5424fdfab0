"""How far the runs of a group differ."""

import numpy as np
from numpy.typing import ArrayLike


def deviation(scores: ArrayLike) -> float:
    """The sample standard deviation, with n - 1 below the line. One run alone has none."""
    values = np.asarray(scores, float)
    return float(values.std(ddof=1)) if len(values) > 1 else np.nan
