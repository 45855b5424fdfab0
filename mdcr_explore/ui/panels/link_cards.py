"""The cards of a links run's mentions."""

from collections.abc import Hashable
from typing import Any

import pandas as pd

from mdcr_explore.analysis.links.causes import CAUSES
from mdcr_explore.store.notes import Note
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui.text import count_of
from mdcr_explore.viewer.link_cards import Side, link_card
from mdcr_explore.viewer.payload import Json

Case = dict[Hashable, Any]

CAMERA = {"camera": "auto"}
"""Lets the viewer choose the camera, since antecedents are often out of the Builder's sight."""


def card_of(snapshot: Snapshot, runs: list[str], case: Case, note: Note, view: str) -> Json:
    is_gold = case["cause"] != "spurious_mention" and case.get("versus_cause") != "spurious_mention"
    sides = [Side(None, _name(case["gold_antecedent"]), "no antecedent" if is_gold else "no such mention")]
    sides += [_side(run, case, prefix) for run, prefix in zip(runs, ("", "versus_"), strict=False)]
    weight = [f"{count_of(case['pairs'], 'pair')} at stake"] * bool(case["pairs"])
    return link_card(
        snapshot,
        note,
        sides,
        title=_title(case["cause"]),
        detail=case["explanation"],
        badges=[*weight, case["dialogue_id"]],
        view=view,
    )


def _side(run: str, case: Case, prefix: str) -> Side:
    cause = case[f"{prefix}cause"]
    return Side(
        run,
        _name(case[f"{prefix}predicted_antecedent"]),
        "not found" if cause == "missed_mention" else "no antecedent",
        verdict=_title(cause) if prefix else "",
        reason=case[f"{prefix}reason"],
    )


def _title(cause: str) -> str:
    return CAUSES.get(cause, "Correct")


def _name(value: Any) -> str | None:
    return None if pd.isna(value) else str(value)
