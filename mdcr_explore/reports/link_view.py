"""Collects what one links run did in one dialogue. Mentions and spans are named as in `reports/spans.py`."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from mdcr_explore.analysis.links.causes import CAUSES
from mdcr_explore.analysis.links.metrics import CONLL_PARTS
from mdcr_explore.analysis.links.summary import f1_by_dialogue
from mdcr_explore.analysis.links.verdicts import Outcome
from mdcr_explore.corpus.coreference import LinkKind
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.reports.spans import SpanNames, stand_in
from mdcr_explore.runs.links.answer import PAIR_KINDS
from mdcr_explore.store.snapshot import Snapshot

_IN_DIALOGUE = "WHERE run = $run AND dialogue_id = $dialogue"
_COUNTS = f"""
    SELECT metric, answered, recall_hits, recall_total, precision_hits, precision_total
    FROM link_counts {_IN_DIALOGUE} AND subset = 'all' AND NOT coalesce(singletons, false)"""
_MENTIONS = f"FROM link_mentions {_IN_DIALOGUE} ORDER BY first_position, last_position"
_VERDICTS = f"""
    SELECT kind, outcome, first_position, last_position, antecedent_first, antecedent_last
    FROM link_verdicts {_IN_DIALOGUE} ORDER BY first_position, last_position, kind, antecedent_first, outcome"""


class JudgedMention(NamedTuple):
    name: str
    """The name under which notes are kept. If the run's span is wrong, it is the gold mention's name."""
    found_as: str | None
    """The name of the run's own span, which differs from `name` for a wrong span. None if the run lacks it."""
    cluster: int | None
    cause: str | None
    """A key of `CAUSES`, `correct`, or None for a mention that is in a chain on neither side."""
    gold_antecedent: str | None
    predicted_antecedent: str | None
    explanation: str
    reason: str

    @property
    def is_error(self) -> bool:
        return self.cause in CAUSES


class JudgedLink(NamedTuple):
    kind: LinkKind
    outcome: Outcome
    anaphor: str
    antecedent: str


class Contrast(NamedTuple):
    """A mention's gold and predicted antecedents, whose blocks the scene shows. Only a split antecedent has several."""

    kind: LinkKind
    gold: list[str]
    predicted: list[str]


@dataclass(frozen=True, slots=True)
class LinkView:
    run: str
    dialogue: Dialogue
    answered: bool
    """False if the run has no row for the dialogue, or the dialogue is not annotated and so not scored."""
    conll_f1: float | None
    """Without singletons. None if there is nothing to score."""
    kinds: list[LinkKind]
    """The kinds of link that the run attempts."""
    mentions: list[JudgedMention]
    """In text order. A gold singleton that the run lacks is not among them."""
    links: list[JudgedLink]
    spans: list[Mention]
    """Stand-in mentions for the run's spans that match no mention of the corpus."""

    def judged(self, name: str) -> JudgedMention | None:
        return next((mention for mention in self.mentions if name in (mention.name, mention.found_as)), None)

    def contrast(self, name: str) -> Contrast | None:
        """Returns the identity antecedents if gold or the run has one, and otherwise those of the first other link."""
        judged = self.judged(name)
        if judged and (judged.gold_antecedent or judged.predicted_antecedent):
            gold, predicted = judged.gold_antecedent, judged.predicted_antecedent
            return Contrast("identity", [gold] if gold else [], [predicted] if predicted else [])
        names = (judged.name, judged.found_as) if judged else (name,)
        for kind in PAIR_KINDS:
            if links := [link for link in self.links if link.kind == kind and link.anaphor in names]:
                return Contrast(
                    kind,
                    [link.antecedent for link in links if link.outcome != "spurious"],
                    [link.antecedent for link in links if link.outcome != "missed"],
                )
        return None


def link_view(snapshot: Snapshot, dialogue: Dialogue, run: str) -> LinkView:
    which = {"run": snapshot.link_runs.named(run).name, "dialogue": dialogue.id}
    counts = {metric: numbers for metric, *numbers in snapshot.tables.rows(_COUNTS, which)}
    names = SpanNames(dialogue)
    mentions = [_judged_mention(row, names) for row in snapshot.tables.records(_MENTIONS, which)]
    links = [
        JudgedLink(kind, outcome, names.of((first, last)), names.of((start, end)))
        for kind, outcome, first, last, start, end in snapshot.tables.rows(_VERDICTS, which)
    ]
    return LinkView(
        run=which["run"],
        dialogue=dialogue,
        answered=any(answered for answered, *_ in counts.values()),
        conll_f1=_conll_f1(counts),
        kinds=["identity", *(kind for kind in PAIR_KINDS if kind in counts)],
        mentions=mentions,
        links=links,
        spans=[stand_in(dialogue, span) for span in sorted(names.of_no_mention)],
    )


def _judged_mention(row: dict[str, Any], names: SpanNames) -> JudgedMention:
    own = names.of((row["first_position"], row["last_position"]))
    return JudgedMention(
        name=row["mention_id"] or own,
        found_as=None if row["cluster"] is None else own,
        cluster=row["cluster"],
        cause=row["cause"],
        gold_antecedent=row["gold_antecedent"],
        predicted_antecedent=row["predicted_antecedent"],
        explanation=row["explanation"],
        reason=row["reason"],
    )


def _conll_f1(counts: dict[str, list[Any]]) -> float | None:
    if not counts:
        return None
    (f1,) = f1_by_dialogue({part: np.array([counts[part][1:]]) for part in CONLL_PARTS})
    return None if np.isnan(f1) else float(f1)
