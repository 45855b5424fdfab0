"""A links run that makes each kind of mistake once, in the demo's tree dialogue."""

from tests.support.links import gold_answer

TREE = "demo-C903-tree"
REASON = "It is the <b>nearest</b> thing."


def flawed_answer(dialogue):
    answer = gold_answer(dialogue)
    if dialogue.id != TREE:
        return None if "heart" in dialogue.id else answer

    def span(number):
        return dialogue.mention(str(number)).span

    def cluster_of(number):
        return next(cluster for cluster in answer.clusters if span(number) in cluster)

    # "the windfall", which is the yellow apple, goes with "the ripe one".
    cluster_of(35).remove(span(35))
    cluster_of(29).append(span(35))
    answer.reasons.append((span(35), REASON))
    # "that row" is found as "row", "the bird" is not found, and "great" is taken for the trunk.
    cluster_of(12).append((58, 58))
    cluster_of(12).remove(span(12))
    cluster_of(48).remove(span(48))
    cluster_of(4).append((144, 144))
    # "the leaves" are bridged to the trunk, and not to the tree.
    answer.bridging.remove((span(13), span(3)))
    answer.bridging.append((span(13), span(4)))
    answer.split.clear()
    return answer
