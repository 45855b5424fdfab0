"""The usual baseline: mentions with the same words, in any letter case, are of one entity."""

from mdcr_explore.corpus.mention import Span
from mdcr_explore.runs.links.answer import LinksAnswer
from mdcr_explore.runs.links.conversation import Conversation


def link_same_strings(conversation: Conversation) -> LinksAnswer:
    words = [word.lower() for word in conversation.words]
    clusters: dict[tuple[str, ...], list[Span]] = {}
    for first, last in conversation.spans:
        clusters.setdefault(tuple(words[first : last + 1]), []).append((first, last))
    reasons = [
        (span, "The same words were said before.") for _, *later in clusters.values() for span in later
    ]
    return LinksAnswer(conversation.dialogue_id, list(clusters.values()), reasons=sorted(reasons))
