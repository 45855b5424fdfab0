"""What each cue is worth, and how a reason words it."""

from collections.abc import Mapping
from typing import NamedTuple

Weights = Mapping[str, float]


class Cue(NamedTuple):
    weight: float
    wording: str


CUES = {
    "same_person": Cue(1.0, "it is the same person"),
    "pronoun_near": Cue(1.0, "it was just spoken of"),
    "same_word": Cue(1.0, "the word is the same"),
    "same_description": Cue(1.0, "the description is the same"),
}
WEIGHTS: Weights = {name: cue.weight for name, cue in CUES.items()}
