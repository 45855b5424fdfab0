"""Goes through the mentions in order, and gives each to the likeliest entity or to a new one."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from mdcr_explore.corpus.mention import Span
from mdcr_explore.runs.links.answer import LinksAnswer
from mdcr_explore.runs.links.conversation import Conversation
from mdcr_explore.runs.links.linker.bridging import bridging_options
from mdcr_explore.runs.links.linker.description import PRONOUNS
from mdcr_explore.runs.links.linker.identity import identity_options
from mdcr_explore.runs.links.linker.memory import Memory
from mdcr_explore.runs.links.linker.options import Option, odds
from mdcr_explore.runs.links.linker.phrases import Phrase, read_phrases
from mdcr_explore.runs.links.linker.reasons import why_linked, why_new
from mdcr_explore.runs.links.linker.weights import WEIGHTS, Weights

IDENTITY_ODDS = 1 / 2
BRIDGING_ODDS = 1 / 4
"""The odds against no link at which a link is made. They are below even, as F1 rewards a fair guess."""


class Step(NamedTuple):
    phrase: Phrase
    identity: list[Option]
    chosen: Option
    """One of `identity`."""
    bridging: list[Option]
    """Only a new mention has any."""


def walk(conversation: Conversation, choose: Callable[[Phrase, list[Option]], Option]) -> Iterator[Step]:
    """`choose` decides on identity: by the weights when linking, and by gold when fitting them."""
    memory = Memory(conversation.rows)
    for phrase in read_phrases(conversation):
        memory.advance_to(phrase)
        options = identity_options(phrase, memory)
        chosen = choose(phrase, options)
        yield Step(phrase, options, chosen, [] if chosen.antecedent else bridging_options(phrase, memory))
        memory.add(phrase, chosen.antecedent)


def link(conversation: Conversation, weights: Weights = WEIGHTS) -> LinksAnswer:
    """Every span is in one cluster. It has a reason if it is linked, or is of a form that often is."""
    answer = LinksAnswer(conversation.dialogue_id)
    cluster_of: dict[Span, list[Span]] = {}
    for phrase, options, chosen, bridges in walk(
        conversation, lambda _, options: _likeliest(options, weights, IDENTITY_ODDS)
    ):
        reasons = []
        if chosen.antecedent:
            cluster = cluster_of[chosen.antecedent.span]
            reasons.append(why_linked("Linked to", chosen, weights))
        else:
            answer.clusters.append(cluster := [])
            if options[1:] or phrase.said.form in ("definite", *PRONOUNS):
                rival = _likeliest(options, weights, 0)
                reasons.append(why_new(chosen, rival if rival.antecedent else None, weights))
            bridge = _likeliest(bridges, weights, BRIDGING_ODDS)
            if bridge.antecedent:
                answer.bridging.append((phrase.span, bridge.antecedent.span))
                reasons.append(why_linked("Bridged to", bridge, weights))
        cluster.append(phrase.span)
        cluster_of[phrase.span] = cluster
        if reasons:
            answer.reasons.append((phrase.span, " ".join(reasons)))
    answer.clusters = sorted(map(sorted, answer.clusters))
    return answer


def _likeliest(options: list[Option], weights: Weights, needed: float) -> Option:
    """The first option is no link, and its odds count only by the share `needed`."""
    chances = odds(options, weights)
    chances[0] *= needed
    return options[chances.index(max(chances))]
