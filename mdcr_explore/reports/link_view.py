"""What one links run did in one dialogue, and the blocks that a mention stands for.

A span's name is the id of the corpus's mention there, or else `first-last`.
"""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np

from mdcr_explore.analysis.forms import form_of
from mdcr_explore.analysis.links.causes import CAUSES
from mdcr_explore.analysis.links.gold import LinkGold
from mdcr_explore.analysis.links.metrics import CONLL_PARTS
from mdcr_explore.analysis.links.summary import f1_by_dialogue
from mdcr_explore.analysis.links.verdicts import Outcome
from mdcr_explore.corpus.blocks import COLOURS, Block
from mdcr_explore.corpus.coreference import LinkKind
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention, Span
from mdcr_explore.corpus.responses import response_to
from mdcr_explore.errors import NotFoundError
from mdcr_explore.runs.links.answer import PAIR_KINDS, span_id, span_with_id
from mdcr_explore.store.snapshot import Snapshot

_IN_DIALOGUE = "WHERE run = $run AND dialogue_id = $dialogue"
_COUNTS = f"""
    SELECT metric, answered, recall_hits, recall_total, precision_hits, precision_total
    FROM link_counts {_IN_DIALOGUE} AND subset = 'all' AND NOT coalesce(singletons, false)"""
_MENTIONS = f"FROM link_mentions {_IN_DIALOGUE} ORDER BY first_position, last_position"
_VERDICTS = f"""
    SELECT kind, outcome, first_position, last_position, antecedent_first, antecedent_last
    FROM link_verdicts {_IN_DIALOGUE} ORDER BY first_position, last_position, kind, antecedent_first, outcome"""

_DEFINITE = frozenset({"the", "your", "its", "each", "both"})

BlockSource = Literal["gold", "chain", "response", "none"]


class JudgedMention(NamedTuple):
    name: str
    """What notes call it. For a wrong span, this is the gold mention."""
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
    """The antecedents whose blocks a scene sets against each other. Only a split antecedent has several."""

    kind: LinkKind
    gold: list[str]
    predicted: list[str]


class Referent(NamedTuple):
    """The blocks may have been removed since, and a response's may be still to come: ask `Block.stands_in`."""

    source: BlockSource
    blocks: list[Block]
    through: Mention | None
    """The mention whose gold or response gave the blocks."""
    wording: str
    """Says where the blocks come from. Show it wherever they are shown."""


@dataclass(frozen=True, slots=True)
class LinkView:
    run: str
    dialogue: Dialogue
    answered: bool
    """False if the run has no row for the dialogue, or the dialogue is not annotated and so not scored."""
    conll_f1: float | None
    """Without singletons. None if there is nothing to score."""
    kinds: list[LinkKind]
    """Those that the run attempts."""
    mentions: list[JudgedMention]
    """In text order. A gold singleton that the run lacks is not among them."""
    links: list[JudgedLink]
    spans: list[Mention]
    """Stand-ins for the run's spans that are no mention of the corpus."""

    def judged(self, name: str) -> JudgedMention | None:
        return next((mention for mention in self.mentions if name in (mention.name, mention.found_as)), None)

    def contrast(self, name: str) -> Contrast | None:
        """Identity if either side has such an antecedent, else the first kind of link that starts here."""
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
    names = _Names(dialogue)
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
        spans=[_stand_in(dialogue, span) for span in sorted(names.of_no_mention)],
    )


def mention_named(dialogue: Dialogue, name: str) -> Mention:
    """The corpus's mention, or for `first-last` a stand-in with that id, which is in no gold chain."""
    if (span := span_with_id(name)) is None:
        return dialogue.mention(name)
    first, last = span
    if not first <= last < len(dialogue.words):
        raise NotFoundError(f"Dialogue {dialogue.id} has no words {name}: it has {len(dialogue.words)}.")
    return _stand_in(dialogue, span)


def mention_at(dialogue: Dialogue, span: Span) -> Mention:
    return mention_named(dialogue, _Names(dialogue).of(span))


def referent_of(dialogue: Dialogue, mention: Mention) -> Referent:
    """Its gold blocks, else those of the nearest grounded mention of its chain, else a response of the Builder."""
    is_annotated = any(mention.id == other.id for other in dialogue.mentions)
    chain = dialogue.coreference.entity_of(mention).mentions if is_annotated else [mention]
    if grounded := [other for other in chain if other.gold_labels]:
        nearest = min(
            grounded, key=lambda other: (other.id != mention.id, abs(other.span[0] - mention.span[0]))
        )
        blocks = [block for block in dialogue.blocks if block.label in nearest.gold_labels]
        if nearest.id == mention.id:
            return Referent("gold", blocks, nearest, "its gold blocks")
        return Referent("chain", blocks, nearest, "gold blocks of its chain")
    for other in chain:
        if blocks := _built_for(dialogue, other, is_annotated):
            return Referent("response", blocks, other, "the Builder’s response, not gold")
    return Referent("none", [], None, "no blocks known")


def _built_for(dialogue: Dialogue, mention: Mention, is_annotated: bool) -> list[Block]:
    """What is built after "two red blocks" is what they mean. After "the tower" or "it", it is something else."""
    words = mention.text.lower().split()
    is_new_object = (
        (mention.category == "concrete" or not is_annotated)
        and form_of(mention) == "full phrase"
        and _DEFINITE.isdisjoint(words[:1])
    )
    if not (is_new_object or mention.is_segment):
        return []
    added, removed = response_to(dialogue, dialogue.line_of(mention), mention.frame)
    colours = [colour for colour in COLOURS if colour in words] or COLOURS
    return [block for block in added or removed if block.colour in colours]


class _Names:
    def __init__(self, dialogue: Dialogue) -> None:
        self._ids = {span: mention.id for span, mention in LinkGold(dialogue).mention_at.items()}
        self.of_no_mention: set[Span] = set()

    def of(self, span: Span) -> str:
        if span not in self._ids:
            self.of_no_mention.add(span)
        return self._ids.get(span) or span_id(span)


def _judged_mention(row: dict[str, Any], names: _Names) -> JudgedMention:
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


def _stand_in(dialogue: Dialogue, span: Span) -> Mention:
    first, last = span
    positions = list(range(first, last + 1))
    return Mention(
        span_id(span),
        positions,
        dialogue.text(first, last + 1),
        frame=dialogue.line_at(first).frame,
        typed_text=dialogue.typed_text(positions),
    )
