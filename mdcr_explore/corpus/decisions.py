"""What a coder has decided about a mention, and the checks that it must pass."""

from dataclasses import dataclass, replace
from typing import get_args

from mdcr_explore import limits
from mdcr_explore.corpus.coreference import LinkKind
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.corpus.sources.mmax.wording import RELATIONS
from mdcr_explore.errors import MdcrError

PUBLISHED = "published"
"""The name for the corpus's own gold, accepted wherever a coder's name is."""
BLIND = "blind"
"""The name of the queue that hides the gold, and the `origin` of the blocks that are chosen there."""

LINK_KINDS: tuple[LinkKind, ...] = get_args(LinkKind)


@dataclass(frozen=True, slots=True)
class Antecedent:
    mention_id: str
    kind: LinkKind = "identity"
    relation: str | None = None
    """Only a bridging link has one."""


@dataclass(frozen=True, slots=True)
class Decision:
    """One coder's verdict on one reading of one mention. A field that is None leaves the published gold as it is."""

    dialogue_id: str
    mention_id: str
    reading: int = 1
    blocks: tuple[str, ...] | None = None
    """The blocks' labels. An empty tuple says that the mention refers to no block."""
    exclude: bool = False
    links: tuple[Antecedent, ...] | None = None
    """They replace all of this reading's links."""
    reason: str = ""
    origin: str = ""
    """How the coder chose the blocks: `blind`, `suggestion:chain`, `suggestion:response`, or empty."""
    skipped: bool = False
    """Whether the coder passed over the mention in a queue."""

    @property
    def key(self) -> tuple[str, str, int]:
        return self.dialogue_id, self.mention_id, self.reading

    @property
    def labels(self) -> tuple[str, ...] | None:
        """The mention's blocks after this decision, or None if it does not decide them."""
        return () if self.exclude else self.blocks

    @property
    def decides_something(self) -> bool:
        return self.labels is not None or self.links is not None


def is_published(gold: str) -> bool:
    return gold.strip().casefold() == PUBLISHED


def checked_decision(dialogue: Dialogue, decision: Decision) -> Decision:
    """Validates the decision. The result has the dialogue's spelling of ids, and its blocks in order of placement."""
    mention = dialogue.mention(decision.mention_id)
    if decision.reading not in (1, 2):
        raise MdcrError(f"A reading is 1 or 2, not {decision.reading}.")
    if decision.exclude and decision.blocks:
        raise MdcrError("A mention cannot both be excluded and have blocks.")
    if decision.exclude and decision.reading == 2:
        raise MdcrError("Only a first reading is a target, so only that can be excluded.")
    if len(decision.reason) > limits.NOTE_CHARACTERS:
        raise MdcrError(f"A reason can have at most {limits.NOTE_CHARACTERS:,} characters.")
    if len(decision.origin) > limits.NAME_CHARACTERS:
        raise MdcrError(f"An origin can have at most {limits.NAME_CHARACTERS} characters.")
    if len(decision.links or ()) > limits.LIST_ITEMS:
        raise MdcrError(f"A reading can have at most {limits.LIST_ITEMS:,} links.")
    blocks = None if decision.exclude else decision.blocks
    return replace(
        decision,
        dialogue_id=dialogue.id,
        mention_id=mention.id,
        blocks=blocks and _checked_labels(dialogue, mention, blocks),
        links=decision.links and _checked_links(dialogue, mention, decision.links),
        reason=decision.reason.strip(),
    )


def _checked_labels(dialogue: Dialogue, mention: Mention, labels: tuple[str, ...]) -> tuple[str, ...]:
    """Accepts any block of the dialogue, because a mention may refer to one that is yet to be placed."""
    wanted = {label.strip().lower() for label in labels}
    known = dict.fromkeys(
        [*(block.label for block in dialogue.blocks), *mention.gold_labels, *mention.second_reading_labels]
    )
    if unknown := sorted(wanted - known.keys()):
        names = ", ".join(f"'{label[:20]}'" for label in unknown[:10])
        raise MdcrError(f"Dialogue {dialogue.id} has no block {names}.")
    if len(wanted) > limits.BOXES_PER_TARGET:
        raise MdcrError(f"A mention can mean at most {limits.BOXES_PER_TARGET:,} blocks.")
    return tuple(label for label in known if label in wanted)


def _checked_links(
    dialogue: Dialogue, mention: Mention, links: tuple[Antecedent, ...]
) -> tuple[Antecedent, ...]:
    """Sorts the links as MMAX2 files do. Those have room for one link of each kind other than split."""
    checked = list(dict.fromkeys(_checked_link(dialogue, mention, link) for link in links))
    for kind in LINK_KINDS:
        if kind != "split" and sum(link.kind == kind for link in checked) > 1:
            raise MdcrError(
                f"A reading can have one {kind.replace('_', ' ')} antecedent. For several, use the kind split."
            )
    return tuple(sorted(checked, key=lambda link: LINK_KINDS.index(link.kind)))


def _checked_link(dialogue: Dialogue, mention: Mention, link: Antecedent) -> Antecedent:
    antecedent = dialogue.mention(link.mention_id)
    if antecedent is mention:
        raise MdcrError("A mention cannot be its own antecedent.")
    if link.kind not in LINK_KINDS:
        raise MdcrError(f"There is no kind of link '{link.kind[:40]}'. Kinds: {', '.join(LINK_KINDS)}.")
    if link.relation and link.kind != "bridging":
        raise MdcrError("Only a bridging link has a relation.")
    in_use = (other.relation for other in dialogue.coreference.all_links)
    if link.relation and link.relation not in RELATIONS and link.relation not in in_use:
        raise MdcrError(f"There is no relation '{link.relation[:40]}'. Relations: {', '.join(RELATIONS)}.")
    return Antecedent(antecedent.id, link.kind, link.relation or None)


def published_labels(mention: Mention, reading: int) -> tuple[str, ...]:
    return tuple(mention.gold_labels if reading == 1 else mention.second_reading_labels)


def published_links(dialogue: Dialogue, mention: Mention, reading: int) -> tuple[Antecedent, ...]:
    return tuple(
        Antecedent(link.antecedent.id, link.kind, link.relation)
        for link in dialogue.coreference.all_links_from(mention)
        if link.reading == reading
    )
