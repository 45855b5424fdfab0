"""The corpus reads the same after MMAX2 has saved it."""

import shutil
from xml.sax.saxutils import escape, quoteattr

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from mdcr_explore.corpus.layout import discover
from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.corpus.reader import read_dialogue
from mdcr_explore.corpus.sources.mmax.spelling import as_published
from mdcr_explore.operations.build import build_corpus
from mdcr_explore.store.workspace import Workspace

LISTS = ("reference", "category", "mark_type", "ambiguity", "related_object", "related_rel", "ref_type")
LISTS += ("phrase_antecedent", "non_ref_type", "number", "participant", "dialogueamr", "meta")
POINTERS = ("single_phrase_antecedent", "multiple_phrase_antecedents", "related_phrase", "segment_antecedent")


def in_the_scheme_s_spelling(name, value):
    if name.removesuffix("_2") in LISTS:
        value = value.capitalize()
    elif name.removesuffix("_2") in POINTERS and value != "empty":
        value = ";".join(f"phrase:{pointer}" for pointer in value.split(";"))
    return name if name in ("id", "span", "mmax_level") else name[0].upper() + name[1:], value


def in_lower_case(name, value):
    return name.lower(), value.lower() if name.removesuffix("_2") in LISTS else value


def in_upper_case(name, value):
    return name.upper(), value.upper() if name.removesuffix("_2") in LISTS + POINTERS else value


VERSIONS = {
    "current": (in_the_scheme_s_spelling, "UTF-8", ""),
    "older": (in_lower_case, "ISO-8859-1", ' never_set="_MMAX default value_"'),
    "any case": (in_upper_case, "UTF-16", ""),
}


def saved_again(corpus, copy, version):
    """As MMAX2 writes a level: with a DOCTYPE, a default namespace, and everything in another order."""
    respell, encoding, unset = VERSIONS[version]
    shutil.copytree(corpus, copy, copy_function=shutil.copyfile)
    for path in [*copy.rglob("*_words.xml"), *copy.rglob("markables/*.xml")]:
        level = path.stem.rpartition("_")[2]
        elements = list(etree.parse(path).getroot())
        tag = "word" if level == "words" else "markable"
        rows = [
            f"<{tag}"
            + "".join(" {}={} ".format(*quoted(*respell(*pair))) for pair in reversed(element.items()))
            + f"{unset}>{escape(element.text or '')}</{tag}>"
            for element in (elements if level == "words" else reversed(elements))
        ]
        head = f'<?xml version="1.0" encoding="{encoding}"?>\n<!DOCTYPE {tag}s SYSTEM "{tag}s.dtd">'
        text = "\n".join([head, f'<{tag}s xmlns="www.eml.org/NameSpaces/{level}">', *rows, f"</{tag}s>"])
        path.with_name(f"{path.name}.bak").write_bytes(path.read_bytes())
        path.write_bytes(text.replace("\n", "\r\n").encode(encoding, "xmlcharrefreplace"))
    return copy


def quoted(name, value):
    return name, quoteattr(value)


def dialogues_in(corpus):
    layout = discover(corpus)
    return [read_dialogue(layout, dialogue_id) for dialogue_id in layout.dialogue_ids]


@pytest.mark.parametrize("version", VERSIONS)
def test_the_demo_reads_the_same(version, tmp_path):
    assert dialogues_in(saved_again(DEMO_ROOT, tmp_path / "saved", version)) == dialogues_in(DEMO_ROOT)


def test_the_real_corpus_reads_the_same(real_data, tmp_path):
    published = real_data / "mdc-r"
    assert dialogues_in(saved_again(published, tmp_path / "saved", "current")) == dialogues_in(published)


def test_the_latest_files_give_the_same_tables(real_data, tmp_path):
    def tables_of(corpus, name):
        workspace = Workspace(tmp_path / f"workspace {name}")
        build_corpus(workspace, corpus, real_data / "mdc", strict=True)
        tables = workspace.snapshot().tables
        return {name: tables.rows(f"FROM {name} ORDER BY ALL") for name in tables.names}

    published = real_data / "mdc-r-current"
    expected = tables_of(published, "published")
    assert (len(expected["links"]), len(expected["targets"])) == (262, 37)
    assert any('"objectFull"' in str(row) for row in expected["mentions"])
    for version in ("current", "older"):
        assert tables_of(saved_again(published, tmp_path / version, version), version) == expected


PUBLISHED = {"objectFull": "Kept As Typed", "ref_type_2": "segment", "related_phrase": "markable_3"}


@given(st.randoms())
def test_letter_case_never_matters(random):
    def scrambled(text):
        return "".join(random.choice((letter.lower(), letter.upper())) for letter in text)

    stated = [(scrambled(n), v if n == "objectFull" else scrambled(v)) for n, v in PUBLISHED.items()]
    assert as_published(stated) == PUBLISHED


def test_an_unknown_attribute_keeps_its_spelling():
    assert as_published([("MyNote", "See Above")]) == {"MyNote": "See Above"}


def test_two_spellings_of_a_name_must_agree():
    assert as_published([("Reference", "Old"), ("reference", "old"), ("REFERENCE", "")]) == {
        "reference": "old"
    }
    with pytest.raises(ValueError, match="gives reference twice, as 'new' and as 'old'"):
        as_published([("Reference", "new"), ("reference", "old")])
