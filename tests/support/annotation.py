"""Small annotated dialogues, written out or drawn at random, and sums over an export's warnings."""

from hypothesis import strategies as st

from mdcr_explore.corpus.model import Dialogue, Line, Link, Mention

WORDS = ["put", "it", "(", "a|b", "added red@0,0,0", "#", "", "3.5", "né", "end"]
LINES = [
    Line(0, 4, 0, 0, speaker="architect", dialogue_act="Command", utterance_id="markable_1"),
    Line(4, 5, 0, 1, is_action=True, speaker="builder"),
    Line(5, 8, 1, 1, speaker="builder"),
    Line(8, 10, 2, 1),
]


def mention(name, positions, *links, head=(), **attributes):
    """Each link is (kind, antecedent), then optionally a relation and a reading."""
    padded = [(*link, *(None, 1)[len(link) - 2 :]) for link in links]
    made = [Link(antecedent, kind, relation, reading) for kind, antecedent, relation, reading in padded]
    return Mention(name, list(positions), "", attributes, made, list(head))


def dialogue_of(*mentions, annotated=True):
    """Identity links must point to mentions given earlier."""
    chain_of = {}
    for each in mentions:
        earlier = [link.antecedent_id for link in each.links if link.kind == "identity" and link.reading == 1]
        each.chain_id = chain_of[each.id] = chain_of[earlier[0]] if earlier else each.id
    in_text_order = sorted(mentions, key=lambda each: (each.positions[0], -each.positions[-1]))
    return Dialogue("d-1", WORDS, [], [], LINES, in_text_order, [], [], [], annotated)


@st.composite
def tangled_dialogues(draw):
    """Mentions that nest, cross, coincide and have gaps, with any links and awkward attribute values."""
    names = [f"m-{number}" for number in range(draw(st.integers(0, 8)))]
    position = st.integers(0, len(WORDS) - 1)
    spans = st.tuples(position, position).map(lambda ends: range(min(ends), max(ends) + 1))
    mentions = []
    for index, name in enumerate(names):
        positions = sorted(draw(spans | st.sets(position, min_size=1, max_size=4)))
        link = st.tuples(
            st.sampled_from(["split", "bridging", "discourse_deixis"]),
            st.sampled_from(names),
            st.sampled_from([None, "poss-inv", "a,b (c)"]),
            st.sampled_from([1, 1, 2]),
        )
        links = draw(st.lists(link, max_size=3))
        if index and draw(st.booleans()):
            links.append(("identity", draw(st.sampled_from(names[:index]))))
        attributes = {
            "mark_type": draw(st.sampled_from(["phrase", "phrase", "segment"])),
            "reference": draw(st.sampled_from(["new", "old", "non_referring"])),
            "comment": draw(st.text("a-|(),:=% \t\n", max_size=4)),
        }
        head = sorted(draw(st.sets(st.sampled_from(positions), max_size=2)))
        mentions.append(mention(name, positions, *links, head=head, **attributes))
    return dialogue_of(*mentions)


def counted(warnings, noun):
    """The total of the warnings that count some kind of thing, such as "bridging link"."""
    return sum(int(count) for count, rest in (w.split(" ", 1) for w in warnings) if rest.startswith(noun))


def links_of(dialogues, kind):
    """(dialogue, mention, link) for each first-reading link of a kind."""
    return [
        (dialogue, each, link)
        for dialogue in dialogues
        for each in dialogue.mentions
        for link in each.links
        if link.kind == kind and link.reading == 1
    ]


def second_readings(dialogues):
    return sum(link.reading == 2 for d in dialogues for each in d.mentions for link in each.links)


def partition(pairs):
    """The sets of members that share a key, from (key, member) pairs."""
    groups = {}
    for key, member in pairs:
        groups.setdefault(key, set()).add(member)
    return {frozenset(group) for group in groups.values()}
