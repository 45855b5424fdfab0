import io
import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path
from urllib.parse import unquote

import pytest
from hypothesis import given, settings
from udapi.block.read.conllu import Conllu
from udapi.core.coref import load_coref_from_misc
from udapi.core.document import Document
from udtools.validator import Validator

from mdcr_explore.export.corefud import to_corefud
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

RELATIONS = {"a,b (c)": "abc"}


def read_back(text):
    """The udapi document, and each word's dialogue and position."""
    document = Document()
    # The reader's own `apply_on_document` runs the garbage collector, which slows the property test tenfold.
    for tree in Conllu(filehandle=io.StringIO(text), strict=True).read_trees():
        document.create_bundle().add_tree(tree)
    document.meta["global.Entity"] = re.search(r"# global.Entity = (.*)", text)[1]
    load_coref_from_misc(document, strict=True)
    places = {}
    for tree in document.trees:
        if tree.newdoc:
            dialogue_id, start = tree.newdoc, 0
        places.update({id(node): (dialogue_id, start + node.ord - 1) for node in tree.descendants})
        start += len(tree.descendants)
    return document, places


@cache
def validator():
    return Validator(lang="en", level=2, check_coref=True)


def assert_valid(text):
    file = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8")
    assert validator().validate_file_handle(file).passed()


def assert_nothing_is_lost_in_silence(dialogues):
    converted = to_corefud(dialogues)
    warnings = converted.warnings
    document, places = read_back(converted.text)
    assert [node.form for node in document.nodes] == [
        word.replace(" ", "_") or "_" for d in dialogues for word in d.words
    ]

    source = {(d.id, m.id): m for d in dialogues for m in d.mentions}
    found = {(places[id(m.head)][0], unquote(m.other["id"])): m for m in document.coref_mentions}
    assert len(document.coref_mentions) == len(found) == len(source) - counted(warnings, "mention")
    for key, read in found.items():
        original = source[key]
        assert [places[id(word)][1] for word in read.words] == original.positions
        assert places[id(read.head)][1] == (original.head or original.positions[:1])[-1]
        assert read.other["gold_blocks"] == "+".join(original.gold_labels)
        for name in ("comment", "category", "reference", "segment_antecedent"):
            assert unquote(read.other[name]) == original.attributes.get(name, "")
    twins = [
        (source[key], source[key[0], unquote(name)])
        for key, read in found.items()
        for name in filter(None, read.other["same_span"].split("+"))
    ]
    assert all(kept.positions == twin.positions for kept, twin in twins)
    assert len(twins) == sum(int(w.split()[0]) for w in warnings if "same span" in w)
    assert sum(len(source[key].head) > 1 for key in found) == counted(warnings, "head")

    gold_chains = chain_ids(dialogues)

    def chain(dialogue_id, mention_id):
        return dialogue_id, gold_chains[dialogue_id, mention_id]

    assert partition((m.entity.eid, key) for key, m in found.items()) == partition(
        (chain(*key), key) for key in found
    )
    chain_of = {m.entity.eid: chain(*key) for key, m in found.items()}

    bridges = Counter(
        (
            (d.id, m.id),
            chain(d.id, link.antecedent.id),
            RELATIONS.get(link.relation, (link.relation or "").replace("-", "")),
        )
        for d, m, link in links_of(dialogues, "bridging")
    )
    read_bridges = Counter(
        (key, chain_of[link.target.eid], unquote(link.relation))
        for key, m in found.items()
        for link in m.bridging
    )
    assert read_bridges <= bridges
    assert read_bridges.total() + counted(warnings, "bridging link") == bridges.total()

    splits = Counter(
        (chain(d.id, m.id), chain(d.id, link.antecedent.id)) for d, m, link in links_of(dialogues, "split")
    )
    read_splits = Counter(
        (chain_of[entity.eid], chain_of[part.eid])
        for entity in document.coref_entities
        for part in entity.split_ante
    )
    assert read_splits <= splits
    assert read_splits.total() + counted(warnings, "split-antecedent link") == splits.total()
    assert all(len(entity.split_ante) != 1 for entity in document.coref_entities)

    assert counted(warnings, "discourse-deixis link") == len(links_of(dialogues, "discourse_deixis"))
    assert counted(warnings, "second-reading link") == second_readings(dialogues)
    return warnings


@pytest.mark.parametrize("corpus", ["demo_dialogues", "real_dialogues"])
def test_udvalidate_passes(corpus, request, tmp_path):
    dialogues = [dialogue for dialogue, _ in request.getfixturevalue(corpus).values()]
    (tmp_path / "corpus.conllu").write_bytes(to_corefud(dialogues).text.encode())
    command = [Path(sys.executable).with_name("udvalidate"), "--lang", "en", "--level", "2", "--coref"]
    result = subprocess.run([*command, tmp_path / "corpus.conllu"], capture_output=True, text=True)
    assert (result.returncode, result.stderr.splitlines()[-1]) == (0, "*** PASSED ***"), result.stderr


@pytest.mark.parametrize(("corpus", "same_span"), [("demo_dialogues", 0), ("real_dialogues", 4)])
def test_udapi_reads_back_every_mention_chain_and_bridge(corpus, same_span, request, caplog):
    dialogues = [dialogue for dialogue, _ in request.getfixturevalue(corpus).values()]
    warnings = assert_nothing_is_lost_in_silence(dialogues)
    assert counted(warnings, "mention") == counted(warnings, "mentions with the same span") == same_span
    assert counted(warnings, "bridging link") == 0
    assert not [record for record in caplog.records if record.levelname != "INFO"]


@settings(max_examples=150)
@given(tangled_dialogues())
def test_any_annotation_is_valid_and_is_read_back_or_counted(dialogue):
    assert_valid(to_corefud([dialogue]).text)
    assert_nothing_is_lost_in_silence([dialogue])


def test_mentions_of_different_chains_may_cross_and_have_gaps():
    spans = [[0, 1, 2], [1, 2, 3], [0, 2, 3], [2]]
    dialogue = dialogue_of(*(mention(f"m{number}", span) for number, span in enumerate(spans)))
    assert counted(assert_nothing_is_lost_in_silence([dialogue]), "mention") == 0


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        (mention("a", [0]), mention("b", [0]), "a"),
        (mention("a", [0], mark_type="segment"), mention("b", [0]), "b"),
        (mention("a", [0], reference="non_referring"), mention("b", [0]), "b"),
        (mention("a", [0]), mention("b", [0], ("identity", "c")), "b"),
    ],
)
def test_of_mentions_with_one_span_the_one_that_matters_stays(first, second, kept):
    document, _ = read_back(to_corefud([dialogue_of(first, second, mention("c", [5]))]).text)
    named = {(m.other["id"], m.other["same_span"]) for m in document.coref_mentions}
    assert named == {(kept, "ab".replace(kept, "")), ("c", "")}


def test_a_relation_is_letters_alone_and_the_source_s_spelling_is_an_attribute():
    bridge = mention("b", [1], ("bridging", "a", "poss-inv"), related_rel="poss-inv")
    document, _ = read_back(to_corefud([dialogue_of(mention("a", [0]), bridge)]).text)
    read = document.coref_mentions[1]
    assert (read.bridging[0].relation, unquote(read.other["related_rel"])) == ("possinv", "poss-inv")


def test_a_decomposed_word_is_composed():
    dialogue = dialogue_of()
    converted = to_corefud([replace(dialogue, words=["ne\u0301", *dialogue.words[1:]])])
    assert_valid(converted.text)
    assert "1 word was written in composed Unicode (NFC)" in converted.warnings


def test_only_lines_that_a_mention_runs_over_are_joined():
    document, _ = read_back(to_corefud([dialogue_of(mention("a", [3, 4]))]).text)
    joined, second, third = document.trees
    assert [len(tree.descendants) for tree in (joined, second, third)] == [5, 3, 2]
    assert [node.misc["Speaker"] for node in joined.descendants] == ["architect", "", "", "", "builder"]
    assert ["speaker = " in tree.comment for tree in (joined, second, third)] == [False, True, False]


@pytest.mark.parametrize(
    ("mentions", "warning"),
    [
        (
            [mention("a", [0, 1]), mention("b", [1, 2], ("identity", "a"))],
            "1 mention crossing another of the same chain was left out",
        ),
        (
            [mention("a", [0]), mention("b", [1], ("identity", "a"), ("bridging", "a"))],
            "1 bridging link within one chain was left out",
        ),
        (
            [mention("a", [0]), mention("b", [1], ("split", "a"))],
            "1 split-antecedent link with no second antecedent was left out",
        ),
        (
            [mention("a", [0]), *(mention(f"b{at}", [at], ("discourse_deixis", "a")) for at in (1, 2))],
            "2 discourse-deixis links cannot be held by CorefUD and were left out",
        ),
        (
            [mention("a", [0]), mention("b", [1], ("identity", "a", None, 2))],
            "1 second-reading link was left out, as the format has one reading",
        ),
    ],
)
def test_a_loss_is_a_counted_sentence(mentions, warning):
    spaced = "2 words with spaces, or with no text, were written with _"
    assert set(to_corefud([dialogue_of(*mentions)]).warnings) == {warning, spaced}


def test_an_unannotated_dialogue_is_marked_and_warned_of():
    converted = to_corefud([dialogue_of(annotated=False)])
    assert "# annotated = no\n" in converted.text
    assert counted(converted.warnings, "dialogue was never annotated") == 1


def test_no_dialogues_give_no_text():
    converted = to_corefud([])
    assert (converted.text, converted.warnings) == ("", [])
