"""Small annotated dialogues, written out or drawn at random, and sums over an export's warnings."""

from dataclasses import replace
from typing import NamedTuple

from hypothesis import strategies as st

from mdcr_explore.corpus.coreference import Coreference, Link
from mdcr_explore.corpus.dialogue import Dialogue, Line
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.corpus.sources.mmax.files import Markable, Words
from mdcr_explore.corpus.sources.mmax.phrases import mention_of

WORDS = ["put", "it", "(", "a|b", "added red@0,0,0", "#", "", "3.5", "né", "end"]
LINES = [
    Line(0, 4, 0, 0, speaker="architect", dialogue_act="Command", utterance_id="markable_1"),
    Line(4, 5, 0, 1, is_action=True, speaker="builder"),
    Line(5, 8, 1, 1, speaker="builder"),
    Line(8, 10, 2, 1),
]


class Drafted(NamedTuple):
    mention: Mention
    links: tuple


def annotated_mention(name, positions, words=WORDS, **attributes):
    """As MMAX2 attributes would be read."""
    return mention_of(Markable(name, list(positions), attributes), Words(words, [], {}))


def mention(name, positions, *links, head=(), **attributes):
    """Each link is (kind, antecedent), then optionally a relation and a reading."""
    return Drafted(replace(annotated_mention(name, positions, **attributes), head=list(head)), links)


def dialogue_of(*drafts, annotated=True):
    drafts = sorted(drafts, key=lambda draft: (draft.mention.positions[0], -draft.mention.positions[-1]))
    by_id = {draft.mention.id: draft.mention for draft in drafts}
    links = [
        Link(anaphor, by_id[antecedent], kind, *more)
        for anaphor, own in drafts
        for kind, antecedent, *more in own
    ]
    coreference = Coreference.from_links(list(by_id.values()), links)
    return Dialogue(
        "d-1", WORDS, [], [], LINES, coreference, [], [], [], {"reference"} if annotated else set()
    )


def unlinked(*mentions):
    return Coreference(mentions, [], {})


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
    return [(d, link.anaphor, link) for d in dialogues for link in d.coreference.links(kind)]


def chain_ids(dialogues):
    return {(d.id, m.id): d.coreference.entity_of(m).id for d in dialogues for m in d.mentions}


def second_readings(dialogues):
    return sum(link.reading == 2 for d in dialogues for link in d.coreference.all_links)


def partition(pairs):
    """The sets of members that share a key, from (key, member) pairs."""
    groups = {}
    for key, member in pairs:
        groups.setdefault(key, set()).add(member)
    return {frozenset(group) for group in groups.values()}
