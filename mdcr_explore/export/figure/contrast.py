"""Finds the blocks of a mention's gold and predicted antecedents, as `viewer/static/state/contrast.js` does."""

from typing import NamedTuple

from mdcr_explore.corpus.blocks import Block
from mdcr_explore.corpus.coreference import LinkKind
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.export.figure.subject import Subject
from mdcr_explore.reports.referents import referent_of
from mdcr_explore.reports.spans import mention_named


class Side(NamedTuple):
    antecedents: list[Mention]
    sources: list[str]
    """Where the blocks come from, in words."""
    blocks: list[Block]
    """All of the antecedents' blocks, whether or not they are standing."""

    @property
    def labels(self) -> set[str]:
        return {block.label for block in self.blocks}


class DrawnContrast(NamedTuple):
    kind: LinkKind
    gold: Side
    predicted: Side
    absent: list[Block]
    """The blocks of either side that do not stand in the frame on show."""


def contrast_of(subject: Subject) -> DrawnContrast | None:
    dialogue, display, mention = subject.dialogue, subject.display, subject.mention
    if not (mention and subject.links_runs and display.is_selected) or display.block:
        return None
    found = subject.links_runs[0].view.contrast(mention.id)
    if found and not display.shows_gold:
        # A quiz shows the run's answer first, and nothing that tells whether gold has an antecedent.
        is_shown = display.shows_model and subject.asks_for_antecedent and found.predicted
        found = found._replace(gold=[]) if is_shown else None
    if found is None:
        return None
    # A block that was put back has a new label, and is the same block to the speakers.
    by_look = {(block.cell, block.colour): block for block in dialogue.blocks_in(subject.frame)}

    def side(names: list[str]) -> Side:
        antecedents = [mention_named(dialogue, name) for name in names]
        referents = [referent_of(dialogue, antecedent) for antecedent in antecedents]
        meant = (block for referent in referents if subject.places_blocks for block in referent.blocks)
        shown = (by_look.setdefault((block.cell, block.colour), block) for block in meant)
        sources = list(dict.fromkeys(referent.wording for referent in referents))
        return Side(antecedents, sources, list({block.label: block for block in shown}.values()))

    gold, predicted = side(found.gold), side(found.predicted)
    absent = [block for block in by_look.values() if not block.stands_in(subject.frame)]
    return DrawnContrast(found.kind, gold, predicted, absent)
