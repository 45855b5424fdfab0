"""Charts a dialogue's entities: a mark for each mention, and the bridges between them."""

import math
from collections.abc import Callable, Sequence
from itertools import groupby

from mdcr_explore.analysis.facets import value_title
from mdcr_explore.corpus.coreference import Entity, Link
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.export.chart import Axis, Bridge, Lane, MentionMark, Timeline
from mdcr_explore.reports.chains import entity_name, shortened
from mdcr_explore.reports.entity_groups import bridges_among, entity_groups

KEY = "Each mark is a mention, and green squares have gold blocks. An arrow is a bridge, and points at the antecedent."
LAYOUT = "Entities that are joined by bridges sit together, and those that are mentioned once share a row."

_LONGEST_TEXT = 80
_GAP_BETWEEN_UTTERANCES = 0.6
_MOST_TICKS = 18


def timeline(
    dialogue: Dialogue,
    entities: Sequence[Entity],
    chosen: Entity,
    every_bridge: bool,
    href: Callable[[Entity], str],
) -> Timeline:
    coreference = dialogue.coreference
    groups = [
        [[entity] for entity in separate] + [folded] * bool(folded)
        for separate, folded in entity_groups(coreference, entities, chosen)
    ]
    rows = [row for group in groups for row in group]
    row_of = {entity.id: number for number, row in enumerate(rows) for entity in row}
    axis, x_of = _columns(dialogue, [mention for entity in entities for mention in entity.mentions])
    links = bridges_among(coreference, entities)

    def bridge(link: Link) -> Bridge:
        anaphor, antecedent = (coreference.entity_of(end).id for end in (link.anaphor, link.antecedent))
        is_shown = every_bridge or chosen.id in (anaphor, antecedent)
        return Bridge(x_of[link.antecedent.id], row_of[antecedent] - row_of[anaphor], is_shown)

    def mark(mention: Mention, address: str) -> MentionMark:
        own = [link for link in links if link.anaphor.id == mention.id]
        words = shortened(mention.typed_text, _LONGEST_TEXT)
        text = "\n".join([_quoted(dialogue, mention), *(_described(dialogue, link) for link in own)])
        return MentionMark(x_of[mention.id], words, text, address, mention.is_target, list(map(bridge, own)))

    def lane(row: list[Entity], starts_group: bool) -> Lane:
        name = shortened(entity_name(row[0]), _LONGEST_TEXT)
        marks = [mark(mention, href(entity)) for entity in row for mention in entity.mentions]
        return Lane(name, len(row) - 1, marks, starts_group, is_chosen=row[0].id == chosen.id)

    return Timeline([lane(row, row is group[0]) for group in groups for row in group], axis)


def _columns(dialogue: Dialogue, mentions: list[Mention]) -> tuple[Axis, dict[str, float]]:
    """Gives each mention a column of its own, in text order, so that no bridge runs through another mark."""
    x_of: dict[str, float] = {}
    starts: dict[float, str] = {}
    x = 1.0
    in_order = sorted(mentions, key=lambda mention: mention.span[0])
    for step, said in groupby(in_order, lambda mention: dialogue.line_of(mention).step):
        starts[x] = str(step)
        for mention in said:
            x_of[mention.id] = x
            x += 1
        x += _GAP_BETWEEN_UTTERANCES
    ticks, last = {}, -math.inf
    for start, label in starts.items():
        if start - last >= x / _MOST_TICKS:
            ticks[start], last = label, start
    return Axis(-x / 100, x, ticks, "Utterance"), x_of


def _quoted(dialogue: Dialogue, mention: Mention) -> str:
    return f"“{shortened(mention.typed_text, _LONGEST_TEXT)}”, utterance {dialogue.line_of(mention).step}"


def _described(dialogue: Dialogue, bridge: Link) -> str:
    relation = f": {value_title('relation', bridge.relation)}" if bridge.relation else ""
    return f"Bridges to {_quoted(dialogue, bridge.antecedent)}{relation}"
