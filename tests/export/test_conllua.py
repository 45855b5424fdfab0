import re
from collections import Counter
from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from urllib.parse import unquote

import pytest
from hypothesis import given, settings

from mdcr_explore.corpus.mention import GoldBlock
from mdcr_explore.export.conllua import to_conllua
from tests.support.annotation import (
    chain_ids,
    counted,
    dialogue_of,
    links_of,
    mention,
    partition,
    second_readings,
    tangled_dialogues,
)

COLUMNS = (
    "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC IDENTITY BRIDGING DISCOURSE_DEIXIS REFERENCE NOM_SEM"
)
IDENTITY, BRIDGING, DISCOURSE_DEIXIS, REFERENCE, NOM_SEM = range(10, 15)


@dataclass
class Markable:
    features: dict
    positions: list = field(default_factory=list)


def read_rows(text):
    """Each document's rows, split on any white space as the scorer does."""
    documents = {}
    for line in text.splitlines():
        if line.startswith("# global.columns"):
            assert line == f"# global.columns = {COLUMNS}"
        elif line.startswith("# newdoc id = "):
            rows = documents[line.removeprefix("# newdoc id = ")] = []
        elif line and not line.startswith("#"):
            assert line.split() == line.split("\t")
            assert len(line.split()) == len(COLUMNS.split())
            rows.append(line.split())
            assert rows[-1][0] == str(len(rows))
    return documents


def read_layer(rows, column):
    """Markables by id. A `)` closes the bracket opened last; a repeated id is a further part."""
    markables, unclosed = {}, []
    for position, row in enumerate(rows):
        # The scorer's narrower grammar: all closings, then openings that may each close at once.
        assert re.fullmatch(r"_|\)*(\([^()]+\)?)*", row[column])
        for piece in re.findall(r"\([^()]+|\)", row[column]):
            if piece == ")":
                markable, start = unclosed.pop()
                markable.positions += range(start, position + 1)
            else:
                features = {name: unquote(value) for name, value in re.findall(r"([^(|=]+)=([^|]*)", piece)}
                markable = markables.setdefault(features["MarkableID"], Markable(features))
                assert markable.features == features
                unclosed.append((markable, position))
    assert not unclosed
    return markables


def read_back(text, column):
    return {
        (document, name.removeprefix("dd_")): markable
        for document, rows in read_rows(text).items()
        for name, markable in read_layer(rows, column).items()
    }


def features_in(column, *mentions):
    layer = read_back(to_conllua([dialogue_of(*mentions)]).text, column)
    return {name: markable.features for (_, name), markable in layer.items()}


def entity(layer, key):
    return key[0], layer[key].features["EntityID"]


def assert_nothing_is_lost_in_silence(dialogues):
    converted = to_conllua(dialogues)
    text, warnings = converted.text, converted.warnings
    words = [word for d in dialogues for word in d.words]
    forms = [row[1] for rows in read_rows(text).values() for row in rows]
    assert forms == [word.replace(" ", "_") or "_" for word in words]
    assert counted(warnings, "word") == sum(" " in word or not word for word in words)

    source = {(d.id, m.id): m for d in dialogues for m in d.mentions}
    identity, deixis = read_back(text, IDENTITY), read_back(text, DISCOURSE_DEIXIS)
    for layer in (identity, deixis):
        assert len({(key[0], *m.positions) for key, m in layer.items()}) == len(layer)
        for key, markable in layer.items():
            assert markable.positions == source[key].positions
            ends = [int(end) - 1 for end in markable.features.get("Min", "").split(",") if end]
            assert ends[:1] + ends[-1:] == source[key].head[:1] + source[key].head[-1:]

    linked = {
        (d.id, end)
        for kind in ("identity", "split", "bridging")
        for d, m, link in links_of(dialogues, kind)
        for end in (m.id, link.antecedent.id)
    }
    segments = {key for key, m in source.items() if m.attributes.get("mark_type") == "segment"} - linked
    assert segments.isdisjoint(identity)
    assert len(identity) + len(segments & set(deixis)) + counted(warnings, "mention") == len(source)
    chain_of = chain_ids(dialogues)
    assert partition((entity(identity, key), key) for key in identity) == partition(
        ((key[0], chain_of[key]), key) for key in identity
    )

    written = {*identity, *deixis}
    assert {key: m.features["Blocks"].split(",") for key, m in read_back(text, REFERENCE).items()} == {
        key: source[key].gold_labels for key in written if source[key].gold_labels
    }
    for key, markable in read_back(text, NOM_SEM).items():
        assert markable.features.get("comment", "") == source[key].attributes.get("comment", "")
        assert markable.features.get("Entity_Type") == source[key].attributes.get("category")

    assert_bridges_add_up(dialogues, read_back(text, BRIDGING), identity, warnings)
    assert_splits_add_up(dialogues, identity, warnings)
    assert_deixis_adds_up(dialogues, deixis, warnings)
    assert counted(warnings, "second-reading link") == second_readings(dialogues)
    return warnings


def assert_bridges_add_up(dialogues, read, identity, warnings):
    bridges = Counter(
        (d.id, m.id, link.antecedent.id, link.relation) for d, m, link in links_of(dialogues, "bridging")
    )
    for key, entry in read.items():
        anchor = entry.features["MentionAnchor"]
        assert bridges[(*key, anchor, entry.features.get("Rel"))]
        assert entry.positions == identity[key].positions[:1]
        assert entry.features["EntityAnchor"] == identity[key[0], anchor].features["EntityID"]
    assert len(read) + counted(warnings, "bridging link") == bridges.total()


def assert_splits_add_up(dialogues, identity, warnings):
    links = links_of(dialogues, "split")
    splits = Counter(
        (entity(identity, (d.id, m.id)), (d.id, link.antecedent.id))
        for d, m, link in links
        if (d.id, m.id) in identity
    )
    read = Counter(
        ((key[0], plural), key)
        for key, markable in identity.items()
        for plural in filter(None, markable.features.get("ElementOf", "").split(","))
    )
    assert read <= splits
    assert read.total() + counted(warnings, "split-antecedent link") == len(links)
    nesting = TopologicalSorter()
    for plural, part in read:
        nesting.add(plural, entity(identity, part))
    nesting.prepare()


def assert_deixis_adds_up(dialogues, deixis, warnings):
    links = [
        ((d.id, m.id), (d.id, link.antecedent.id)) for d, m, link in links_of(dialogues, "discourse_deixis")
    ]
    held = [link for link in links if all(end in deixis for end in link)]
    assert len(held) + counted(warnings, "discourse-deixis link") == len(links)
    clusters = {key: frozenset([key]) for key in deixis}
    for anaphor, antecedent in held:
        joined = clusters[anaphor] | clusters[antecedent]
        clusters.update(dict.fromkeys(joined, joined))
    assert partition((entity(deixis, key), key) for key in deixis) == set(clusters.values())


def test_the_demo_is_read_back_or_counted(demo_dialogues):
    assert_nothing_is_lost_in_silence([dialogue for dialogue, _ in demo_dialogues.values()])


def test_the_real_corpus_keeps_every_first_reading_bridge_split_and_deixis(real_dialogues):
    warnings = assert_nothing_is_lost_in_silence([dialogue for dialogue, _ in real_dialogues.values()])
    assert sum(counted(warnings, kind) for kind in ("bridging", "split", "discourse-deixis")) == 0


@settings(max_examples=150)
@given(tangled_dialogues())
def test_any_annotation_is_read_back_or_counted(dialogue):
    assert_nothing_is_lost_in_silence([dialogue])


def test_rows_as_the_scorer_expects_them():
    anchor = mention("a", [0, 1], head=[1], reference="new")
    part = mention("b", [1], ("bridging", "a", "poss"), reference="new")
    part.mention.gold, part.mention.frame = [GoldBlock("a0"), GoldBlock("a3")], 7
    rows = read_rows(to_conllua([dialogue_of(anchor, part)]).text)["d-1"]
    assert rows[0][IDENTITY] == "(EntityID=1|MarkableID=a|Min=2|SemType=dn"
    assert rows[1][IDENTITY:NOM_SEM] == [
        ")(EntityID=2|MarkableID=b|SemType=dn)",
        "(MarkableID=b|Rel=poss|MentionAnchor=a|EntityAnchor=1)",
        "_",
        "(MarkableID=b|Blocks=a0,a3|Frame=7)",
    ]


def test_a_deictic_is_old_in_its_own_column_and_new_in_identity():
    mentions = (
        mention("talk", range(6), mark_type="segment"),
        mention("that", [7], ("discourse_deixis", "talk"), reference="old"),
    )
    assert {name: f["SemType"] for name, f in features_in(IDENTITY, *mentions).items()} == {"that": "dn"}
    assert features_in(DISCOURSE_DEIXIS, *mentions) == {
        "talk": {"EntityID": "1-DD", "MarkableID": "dd_talk", "SemType": "dn"},
        "that": {"EntityID": "1-DD", "MarkableID": "dd_that", "SemType": "do"},
    }


def test_a_non_referring_mention_is_pseudo_unless_the_scorer_would_drop_its_links():
    features = features_in(
        IDENTITY,
        mention("alone", [0], reference="non_referring", non_ref_type="expletive"),
        mention("chained", [1], reference="non_referring"),
        mention("it", [2], ("identity", "chained")),
        mention("plural", [3], ("split", "alone"), ("split", "it"), reference="non_referring"),
    )
    assert [each["EntityID"] for each in features.values()] == ["1-Pseudo", "2", "2", "3"]
    assert features["alone"]["SemType"] == "expletive"


@pytest.mark.parametrize(
    ("span", "warning"),
    [
        ([1, 2], "1 mention crossing another was left out"),
        ([0, 1], "1 mention with the same span as another was left out"),
    ],
)
def test_a_clash_costs_the_mention_with_fewer_links(span, warning):
    mentions = (mention("idle", [0, 1]), mention("linked", span), mention("it", [5], ("identity", "linked")))
    assert list(features_in(IDENTITY, *mentions)) == ["linked", "it"]
    assert warning in to_conllua([dialogue_of(*mentions)]).warnings
