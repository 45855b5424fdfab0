"""Tells whether a rebuilt corpus has changed what a decision was about."""

from dataclasses import dataclass
from typing import NamedTuple

from mdcr_explore.corpus.decisions import Antecedent, Decision, published_labels, published_links
from mdcr_explore.corpus.dialogue import Dialogue


@dataclass(frozen=True, slots=True)
class Seen:
    """The published mention, as it was when the decision was made."""

    text: str
    positions: tuple[int, ...]
    labels: tuple[str, ...]
    links: tuple[Antecedent, ...]
    chosen: tuple[str, ...]
    """A description of each block and antecedent that the decision names, to notice if an id changes its meaning."""


class Drift(NamedTuple):
    message: str
    still_applies: bool
    """False if the decision may now be about something else. It is then set aside until it is confirmed."""


def seen_now(dialogue: Dialogue, decision: Decision) -> Seen:
    mentions = {mention.id: mention for mention in dialogue.mentions}
    mention = mentions[decision.mention_id]
    blocks = {block.label: f"{block.colour} {block.cell}" for block in dialogue.blocks}
    antecedents = (mentions.get(link.mention_id) for link in decision.links or ())
    return Seen(
        mention.text,
        tuple(mention.positions),
        published_labels(mention, decision.reading),
        published_links(dialogue, mention, decision.reading),
        (
            *(blocks.get(label, "") for label in decision.blocks or ()),
            *(f"{antecedent.text} {antecedent.span}" if antecedent else "" for antecedent in antecedents),
        ),
    )


def drift_of(dialogue: Dialogue | None, decision: Decision, seen: Seen) -> Drift | None:
    """Returns None if nothing has changed, or if the published gold has only come to agree with the decision."""
    if dialogue is None:
        return Drift("The corpus no longer has this dialogue.", False)
    if all(mention.id != decision.mention_id for mention in dialogue.mentions):
        return Drift(f"The corpus no longer has this mention, which was “{seen.text}”.", False)
    now = seen_now(dialogue, decision)
    if now.text != seen.text:
        return Drift(f"The mention was “{seen.text}”, and is now “{now.text}”.", False)
    if now.positions != seen.positions:
        return Drift("The mention has moved to another place in the dialogue.", False)
    if now.chosen != seen.chosen:
        return Drift("A block or an antecedent that was chosen is no longer the same one.", False)
    if decision.labels is not None and set(now.labels) not in (set(seen.labels), set(decision.labels)):
        return Drift("The published blocks have changed since this was decided.", True)
    if decision.links is not None and set(now.links) not in (set(seen.links), set(decision.links)):
        return Drift("The published links have changed since this was decided.", True)
    return None
