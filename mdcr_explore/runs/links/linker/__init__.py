"""A readable resolver of identity and bridging: it weighs named cues, and says why it linked each mention.

    conversation = conversation_of(dialogue)   # words, speakers, actions and spans, and nothing else
    answer = link(conversation)                # clusters, bridging pairs and reasons

It reads from left to right, and decides on a mention from the rows up to the one in which it ends.
`link(conversation, weights)` takes other weights than `WEIGHTS`, and
`tools.linker.fit.weights_by_fold` gives each fold the weights that were fitted without it.
"""

from mdcr_explore.runs.links.conversation import Conversation, conversation_of
from mdcr_explore.runs.links.linker.linking import link
from mdcr_explore.runs.links.linker.weights import WEIGHTS, Weights

__all__ = ["WEIGHTS", "Conversation", "Weights", "conversation_of", "link"]
