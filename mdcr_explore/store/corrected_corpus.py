"""A corpus with a coder's decisions laid over it. Only the dialogues that they touch are worked out again."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from mdcr_explore.analysis.links.gold import LinkGold
from mdcr_explore.corpus.correction import corrected, restate_gold
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.drift import Drift, drift_of
from mdcr_explore.scene.frame_view import FrameView
from mdcr_explore.scene.grounding import ground
from mdcr_explore.scene.target import Target, target_of
from mdcr_explore.store.corpus import Corpus
from mdcr_explore.store.decisions import Entry
from mdcr_explore.store.dialogue_rows import gold_rows
from mdcr_explore.store.records import Record


def drifts(published: Corpus, entries: Sequence[Entry]) -> dict[int, Drift]:
    """Finds the entries whose mention a rebuild has changed, and returns their drift by entry id."""
    present = {entry.decision.dialogue_id for entry in entries}.intersection(published.dialogue_ids)
    dialogues = {dialogue.id: dialogue for dialogue in published.dialogues(present)}
    return {
        entry.id: drift
        for entry in entries
        if (drift := drift_of(dialogues.get(entry.decision.dialogue_id), entry.decision, entry.seen))
    }


def _reusable(views: Mapping[int, FrameView], dialogue: Dialogue) -> dict[int, FrameView]:
    """Drops the views that must be drawn again: stored views lack the measures of a hidden block with a gold box."""
    lacking = {
        mention.frame
        for mention in dialogue.targets
        if mention.frame in views
        for block in mention.gold
        if block.box
        and (seen := views[mention.frame].by_label.get(block.label or ""))
        and math.isnan(seen.cut_off_share)
    }
    return {frame: view for frame, view in views.items() if frame not in lacking}


class CorrectedDialogue:
    """One dialogue's gold under some decisions, in the forms that scorers and tables take."""

    def __init__(
        self, published: Dialogue, entries: Sequence[Entry], views: Mapping[int, FrameView], example: Dialogue
    ) -> None:
        """`views` are frames that need not be drawn again. `example` shows the form of the corpus's gold."""
        self.entries = entries
        self.applied = [
            entry.decision
            for entry in entries
            if (drift := drift_of(published, entry.decision, entry.seen)) is None or drift.still_applies
        ]
        self.dialogue = corrected(published, self.applied)
        self.views = ground(self.dialogue, _reusable(views, self.dialogue))
        visible = {frame: view.visible for frame, view in self.views.items()}
        restate_gold(published, self.dialogue, visible, example)
        # Problems describe the published files, so those about gold that a decision has replaced are dropped.
        replaced = {d.mention_id for d in self.applied if d.labels is not None and d.reading == 1}
        self.dialogue.problems = [
            problem
            for problem in published.problems
            if not (problem.mention_id in replaced and "gold" in problem.kind)
        ]
        before = {mention.id for mention in published.targets}
        self.targets = [
            replace(
                target_of(published.id, mention, self.views.get(mention.frame)),
                is_added=mention.id not in before,
            )
            for mention in self.dialogue.targets
        ]

    @cached_property
    def link_gold(self) -> dict[str, LinkGold]:
        return {self.dialogue.id: LinkGold(self.dialogue)} if self.dialogue.annotated else {}

    @cached_property
    def rows(self) -> dict[str, list[Record]]:
        rows = defaultdict(list)
        for table, row in gold_rows(self.dialogue, self.views):
            rows[table].append(row)
        return rows


class CorrectedCorpus(Corpus):
    def __init__(self, published: Corpus, corrections: Mapping[str, CorrectedDialogue]) -> None:
        self.dialogue_ids, self.annotated_ids = published.dialogue_ids, published.annotated_ids
        self.mdcr_ids, self.log_only_ids = published.mdcr_ids, published.log_only_ids
        self.has_logs, self.default_dialogue_id = published.has_logs, published.default_dialogue_id
        self.has_discourse = published.has_discourse
        self._ids = published._ids
        self._published, self._corrections = published, corrections

    def dialogues(self, dialogue_ids: Iterable[str] | None = None) -> list[Dialogue]:
        return [
            self._corrections[dialogue.id].dialogue if dialogue.id in self._corrections else dialogue
            for dialogue in self._published.dialogues(dialogue_ids)
        ]

    def views(self, dialogue_id: str) -> dict[int, FrameView]:
        correction = self._corrections.get(dialogue_id)
        return correction.views if correction else self._published.views(dialogue_id)

    @cached_property
    def targets(self) -> list[Target]:
        targets = [
            target for target in self._published.targets if target.dialogue_id not in self._corrections
        ]
        targets += [target for correction in self._corrections.values() for target in correction.targets]
        order = {dialogue_id: place for place, dialogue_id in enumerate(self.dialogue_ids)}
        return sorted(targets, key=lambda target: order[target.dialogue_id])

    @cached_property
    def link_gold(self) -> dict[str, LinkGold]:
        gold = dict(self._published.link_gold)
        for correction in self._corrections.values():
            gold |= correction.link_gold
        return gold

    @cached_property
    def words(self) -> dict[str, list[str]]:
        return self._published.words

    @cached_property
    def dialogue_list(self) -> list[dict[str, Any]]:
        counts = {name: correction.rows["dialogues"][0] for name, correction in self._corrections.items()}
        return [
            {name: counts.get(row["dialogue_id"], row).get(name, value) for name, value in row.items()}
            for row in self._published.dialogue_list
        ]
