"""A readable resolver: it proposes sets of blocks, weighs named cues and says why it chose one."""

from mdcr_explore.runs.boxes.resolver.choice import Resolution, resolve
from mdcr_explore.runs.boxes.resolver.situation import Situation, situation_of, situation_of_phrase

__all__ = ["Resolution", "Situation", "resolve", "situation_of", "situation_of_phrase"]
