"""Writes query results as strict JSON."""

import json
import math
from decimal import Decimal


def to_json(value: object) -> str:
    """NaN and infinities become null, and what JSON has no type for becomes text, at any depth."""
    return json.dumps(_plain(value), ensure_ascii=False, default=str)


def _plain(value: object) -> object:
    if isinstance(value, dict):
        return {str(key): _plain(member) for key, member in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(member) for member in value]
    if isinstance(value, Decimal | float):
        return float(value) if math.isfinite(value) else None
    return value
