"""Ranks the candidates for a phrase, after ranking those for its landmark and for the phrases it refers back to."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mdcr_explore.runs.boxes.resolver import chains, landmarks, memory
from mdcr_explore.runs.boxes.resolver.candidates import Candidates
from mdcr_explore.runs.boxes.resolver.cues import CueMeter, pool_of, recent_of
from mdcr_explore.runs.boxes.resolver.description import Description
from mdcr_explore.runs.boxes.resolver.positions import PositionMeter, in_position, in_position_of_each
from mdcr_explore.runs.boxes.resolver.setting import setting_of
from mdcr_explore.runs.boxes.resolver.situation import Phrase, Situation
from mdcr_explore.runs.boxes.resolver.stage import Stage, Values
from mdcr_explore.runs.boxes.resolver.weights import Weights
from mdcr_explore.runs.links import linker

DEPTH = 3
"""How many steps to follow from a phrase to landmarks and earlier phrases."""
LANDMARK_READINGS = 5
_LATEST_WORK = ("latest_batch", "just_placed")


@dataclass
class Ranking:
    """The candidates for one phrase, with the value of each cue for each of them."""

    candidates: Candidates
    cues: dict[str, Values]
    weights: Weights
    sources: dict[str, Phrase]
    """The other phrases that the ranking depends on, under the keys `landmark`, `chain` and `name`."""

    @cached_property
    def chances(self) -> Values:
        """Each candidate's probability: the softmax of the weighted sums of the cues."""
        scores = np.sum([self.weights[cue] * values for cue, values in self.cues.items()], axis=0)
        odds = np.exp(scores - scores.max())
        return np.asarray(odds / odds.sum())

    def likeliest(self, count: int) -> list[int]:
        return [int(row) for row in np.argsort(-self.chances.round(12), kind="stable")[:count]]


class Ranker:
    def __init__(self, situation: Situation, weights: Weights, linker_weights: linker.Weights) -> None:
        self.situation, self.weights = situation, weights
        own = [situation.phrase]
        while len(own) <= DEPTH and (landmark := self._landmark_of(own[-1])):
            own.append(landmark)
        self._antecedents = chains.antecedents(situation, own, linker_weights)
        self._rankings: dict[tuple[Phrase, int], Ranking | None] = {}

    def rank(self, phrase: Phrase, depth: int = DEPTH) -> Ranking | None:
        """Ranks a phrase's candidates, or returns None if no block could be seen when it was said."""
        if (phrase, depth) not in self._rankings:
            stage = Stage(self.situation, phrase.line)
            self._rankings[phrase, depth] = self._rank(phrase, stage, depth) if stage.seen.any() else None
        return self._rankings[phrase, depth]

    def _rank(self, phrase: Phrase, stage: Stage, depth: int) -> Ranking:
        said = self.situation.description_of(phrase)
        pool = pool_of(stage, said)
        sources = dict(self._sources(phrase, said)) if depth else {}
        readings = self._landmark_readings(sources["landmark"], depth - 1) if "landmark" in sources else []
        recalled = {
            way: shares
            for way, source in sources.items()
            if way != "landmark" and (shares := self._meaning(source, depth - 1)[stage.indices] * pool).any()
        }
        suggested = [
            *landmarks.suggestions(stage, said, pool, readings),
            *(shares > shares.max() / 2 for shares in recalled.values()),
            in_position(stage, said, pool),
            in_position_of_each(stage, said, recent_of(stage, pool)),
        ]
        candidates = Candidates(stage, said.count, suggested)
        meter = CueMeter(candidates, said, setting_of(stage.said.words[: phrase.start]))
        positions = PositionMeter(candidates, said, meter.fitting)
        in_landmark = landmarks.certainty(said, pool, readings)
        cues: dict[str, Values] = {}
        for measures in (
            meter.measure(in_landmark),
            positions.measure(in_landmark),
            landmarks.measure(positions, readings),
            (
                (self._recollection(way, sources[way], stage), candidates.overlap(shares))
                for way, shares in recalled.items()
            ),
        ):
            for cue, values in measures:
                cues[cue] = cues.get(cue, 0) + values.astype(float)
        if not {"just_meant", "same_name"}.isdisjoint(cues):
            # Recency was already counted when the earlier phrase was ranked, so it must not count twice.
            cues = {cue: values for cue, values in cues.items() if cue not in _LATEST_WORK}
        return Ranking(candidates, cues, self.weights, sources)

    def _recollection(self, way: str, source: Phrase, stage: Stage) -> str:
        """Names the cue for an earlier phrase.

        It counts for more if nothing was built since, or if its noun is a name.
        """
        if way == "chain":
            return (
                "just_meant"
                if stage.blocks[-1].placed <= self.situation.lines[source.line].frame
                else "same_chain"
            )
        return "same_noun" if self.situation.description_of(source).shape else "same_name"

    def _landmark_of(self, phrase: Phrase) -> Phrase | None:
        landmark = self.situation.description_of(phrase).landmark
        return Phrase(phrase.line, landmark.start, landmark.end) if landmark else None

    def _sources(self, phrase: Phrase, said: Description) -> Iterator[tuple[str, Phrase]]:
        if landmark := self._landmark_of(phrase):
            yield "landmark", landmark
        if antecedent := self._antecedents.get(phrase):
            yield "chain", antecedent
        if said.is_plain and (namesake := memory.namesake(self.situation, phrase)):
            yield "name", namesake

    def _landmark_readings(self, phrase: Phrase, depth: int) -> landmarks.Readings:
        ranking = self.rank(phrase, depth)
        if ranking is None:
            return []
        # Squared, or in a large scene the many unlikely candidates would leave the landmark no say.
        chances = ranking.chances**2 / (ranking.chances**2).sum()
        return [
            (chances[row], ranking.candidates.members[row]) for row in ranking.likeliest(LANDMARK_READINGS)
        ]

    def _meaning(self, phrase: Phrase, depth: int) -> Values:
        """For each block ever placed, the probability that an earlier phrase meant it."""
        if memory.is_request(self.situation, phrase):
            return memory.built_for(self.situation, phrase)
        shares = np.zeros(len(self.situation.blocks))
        if ranking := self.rank(phrase, depth):
            shares[ranking.candidates.stage.indices] = ranking.chances @ ranking.candidates.members
        return shares
