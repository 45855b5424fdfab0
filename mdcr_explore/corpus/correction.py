"""Applies a coder's decisions to a dialogue and to its MMAX2 attributes, which `export mmax` writes out."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.coreference import Coreference, Link
from mdcr_explore.corpus.decisions import Decision, published_links
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import GoldBlock, Mention
from mdcr_explore.corpus.sources.mmax import rewriting


def corrected(dialogue: Dialogue, decisions: Iterable[Decision]) -> Dialogue:
    """Returns a copy with the decisions applied. Added blocks have no box until `grounding.ground` projects them."""
    mentions = {m.id: replace(m, gold=[replace(block) for block in m.gold]) for m in dialogue.mentions}
    antecedents = {
        (mention.id, reading): published_links(dialogue, mention, reading)
        for mention in dialogue.mentions
        for reading in (1, 2)
    }
    for decision in decisions:
        mention, key = mentions[decision.mention_id], (decision.mention_id, decision.reading)
        if decision.links is not None and set(decision.links) != set(antecedents[key]):
            antecedents[key] = decision.links
            rewriting.write_links(mention, decision.reading, decision.links)
        if decision.labels is not None:
            _set_blocks(dialogue, mention, decision.reading, decision.labels)
    links = [
        Link(mentions[anaphor], mentions[link.mention_id], link.kind, link.relation, reading)
        for (anaphor, reading), chosen in antecedents.items()
        for link in chosen
    ]
    coreference = Coreference.from_links(list(mentions.values()), links)
    return replace(dialogue, coreference=coreference, problems=list(dialogue.problems))


def restate_gold(
    published: Dialogue, dialogue: Dialogue, visible: Mapping[int, Mapping[str, Box]], example: Dialogue
) -> None:
    """Rewrites the attributes of the mentions whose blocks have changed.

    Call it after the added blocks have their boxes. If the dialogue had no gold, it is written in the form that
    `example` uses.
    """
    for before, mention in zip(published.mentions, dialogue.mentions, strict=True):
        if [block.label for block in before.gold] != [block.label for block in mention.gold]:
            form = rewriting.form_of([before, *published.mentions, *example.mentions])
            rewriting.write_gold(dialogue, mention, before, form, visible.get(mention.frame, {}))


def _set_blocks(dialogue: Dialogue, mention: Mention, reading: int, labels: tuple[str, ...]) -> None:
    if reading == 2:
        if set(labels) != set(mention.second_reading_labels):
            mention.second_reading_labels = list(labels)
            rewriting.write_second_reading_labels(mention)
        return
    colours = {block.label: block.colour for block in dialogue.blocks}
    kept = [block for block in mention.gold if block.label in labels]
    added = [
        GoldBlock(label, colour=colours.get(label)) for label in labels if label not in mention.gold_labels
    ]
    mention.gold = kept + added
