import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore import limits
from mdcr_explore.corpus.sources.mmax.files import Words, frame_of_image, read_markables, read_words
from mdcr_explore.errors import FileError

WORDS = Words(["w"] * 30, [False] * 30, {f"word_{index}": index for index in range(30)})


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "file.xml").write_text(text, "utf-8")
        return tmp_path / "file.xml"

    return save


@given(st.lists(st.tuples(st.integers(0, 29), st.integers(0, 29)).map(sorted), min_size=1))
def test_a_span_is_the_union_of_its_parts(parts):
    text = ",".join(f"word_{a}" if a == b else f"word_{a}..word_{b}" for a, b in parts)
    assert WORDS.span(text) == [p for p in range(30) if any(a <= p <= b for a, b in parts)]


@pytest.mark.parametrize(
    "document",
    [
        '<markables xmlns="www.eml.org/NameSpaces/phrase"><markable {}/><markable {}/></markables>',
        '<ns0:markables xmlns:ns0="www.eml.org/NameSpaces/phrase">'
        "<ns0:markable {}/><ns0:markable {}/></ns0:markables>",
        '<!DOCTYPE markables SYSTEM "markables.dtd"><markables><markable {}/><markable {}/></markables>',
    ],
)
def test_markables_come_in_text_order_in_any_namespace(saved, document):
    path = saved(document.format('id="m1" span="word_4"', 'id="m2" span="word_4..word_5" novel="kept"'))
    assert [(m.id, m.positions, m.attributes) for m in read_markables(path, WORDS, [])] == [
        ("m2", [4, 5], {"novel": "kept"}),
        ("m1", [4], {}),
    ]


@pytest.mark.parametrize(
    ("attributes", "cause"),
    [
        ('id="m2" span="word_99"', "there is no word 'word_99'"),
        ('id="m2" span="word_5..word_1"', "runs backwards"),
        ('id="m2" span="word_2" number="sing" Number="plur"', "gives number twice"),
        ('id="m2"', "there is no word"),
        ('id="m1" span="word_2"', "missing or repeated"),
    ],
)
def test_a_bad_markable_costs_only_itself(saved, attributes, cause):
    problems = []
    path = saved(f'<markables><markable id="m1" span="word_1"/><markable {attributes}/></markables>')
    assert [markable.positions for markable in read_markables(path, WORDS, problems)] == [[1]]
    assert [(problem.kind, cause in problem.message) for problem in problems] == [("bad_markable", True)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not well-formed"),
        ('<words><word id="w">cut', "not well-formed"),
        ('<?xml version="1.0" encoding="none-such"?><words/>', "cannot be read in none-such"),
        ("<html/>", "no <word> elements"),
        ('<words><word id="w"/><word id="w"/></words>', "missing or repeated"),
        ('<!DOCTYPE w [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><w><word id="w">&b;</word></w>', "entities"),
        ('<!DOCTYPE w [<!ENTITY a SYSTEM "other.txt">]><w><word id="w">&a;</word></w>', "entities"),
        ('<!DOCTYPE w SYSTEM "words.dtd"><w><word id="w">caf&eacute;</word></w>', "'eacute' not defined"),
        pytest.param("<w>" * 33 + "</w>" * 33, "nested more than 32", id="deep"),
        pytest.param("<w>" * 5000 + "</w>" * 5000, "depth", id="very deep"),
    ],
)
def test_a_broken_file_is_named_with_its_cause(saved, text, cause):
    with pytest.raises(FileError, match=rf"file\.xml: .*{cause}"):
        read_words(saved(text))


@pytest.mark.parametrize(
    ("declared", "actual", "word"),
    [
        ("ISO-8859-2", "iso-8859-2", "żółw"),
        ("GBK", "gbk", "方块"),
        ("ISO-8859-1", "latin-1", "café"),
        ("ISO-8859-1", "utf-8", "café"),
        ("UTF-8", "cp1252", "it’s"),
    ],
)
def test_words_are_read_in_their_encoding(tmp_path, declared, actual, word):
    text = f'<?xml version="1.0" encoding="{declared}"?><words><word id="w">{word}</word></words>'
    (tmp_path / "words.xml").write_text(text, actual)
    assert read_words(tmp_path / "words.xml").texts == [word]


def test_an_oversized_file_is_refused(saved, monkeypatch):
    monkeypatch.setattr(limits, "CORPUS_FILE_BYTES", 10)
    with pytest.raises(FileError, match="the limit is"):
        read_words(saved('<words><word id="w">a</word></words>'))


def test_another_kind_of_file_is_no_level(saved):
    with pytest.raises(FileError, match="expected <markables>, found <words>"):
        read_markables(saved("<words/>"), WORDS, [])


@pytest.mark.parametrize(("name", "frame"), [("images/d-1_12.PNG ", 12), ("d.png", None), ("", None)])
def test_an_image_s_name_gives_its_frame(name, frame):
    assert frame_of_image(name) == frame
