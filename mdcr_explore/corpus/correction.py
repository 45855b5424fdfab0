"""Lays a coder's decisions over a dialogue."""

from collections.abc import Iterable
from dataclasses import replace

from mdcr_explore.corpus.coreference import Coreference, Link
from mdcr_explore.corpus.decisions import Antecedent, Decision
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.drift import published_links
from mdcr_explore.corpus.mention import GoldBlock, Mention


def corrected(dialogue: Dialogue, decisions: Iterable[Decision]) -> Dialogue:
    """A copy. A block that was not gold before has no box yet: `grounding.ground` projects it."""
    mentions = {m.id: replace(m, gold=[replace(block) for block in m.gold]) for m in dialogue.mentions}
    antecedents = {
        (mention.id, reading): published_links(dialogue, mention, reading)
        for mention in dialogue.mentions
        for reading in (1, 2)
    }
    for decision in decisions:
        mention, key = mentions[decision.mention_id], (decision.mention_id, decision.reading)
        if decision.labels is not None:
            _set_blocks(dialogue, mention, decision.reading, decision.labels)
        if decision.links is not None and decision.links != antecedents[key]:
            antecedents[key] = decision.links
            if decision.reading == 1:
                _set_givenness(mention, decision.links)
        if decision.reading == 2 and (decision.blocks or decision.links):
            mention.is_ambiguous = True
    links = [
        Link(mentions[anaphor], mentions[link.mention_id], link.kind, link.relation, reading)
        for (anaphor, reading), chosen in antecedents.items()
        for link in chosen
    ]
    coreference = Coreference.from_links(list(mentions.values()), links)
    return replace(dialogue, coreference=coreference, problems=list(dialogue.problems))


def _set_blocks(dialogue: Dialogue, mention: Mention, reading: int, labels: tuple[str, ...]) -> None:
    if reading == 2:
        mention.second_reading_labels = list(labels)
        return
    colours = {block.label: block.colour for block in dialogue.blocks}
    kept = [block for block in mention.gold if block.label in labels]
    added = [
        GoldBlock(label, colour=colours.get(label)) for label in labels if label not in mention.gold_labels
    ]
    mention.gold = kept + added


def _set_givenness(mention: Mention, links: tuple[Antecedent, ...]) -> None:
    """As in the annotation scheme, any link but a bridge makes a mention old."""
    mention.is_marked_bridging = any(link.kind == "bridging" for link in links)
    if mention.is_segment:
        return
    if any(link.kind != "bridging" for link in links):
        mention.reference, mention.non_referring_kind = "old", None
    elif links or mention.reference == "old":
        mention.reference, mention.non_referring_kind = "new", None
