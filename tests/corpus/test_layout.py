import shutil

import pytest

from mdcr_explore.corpus.layout import LOG_NAME, discover
from mdcr_explore.errors import FileError

ID = "B2-A1-C7-1"


@pytest.fixture
def root(tmp_path):
    for name in (
        f"MDC-R/corpus/{ID}.mmax",
        "MDC-R/corpus/B10-A1-C7-1.mmax",
        f"MDC-R/corpus/._{ID}.mmax",
        "MDC-R/corpus/markables/other/B3-A1-C7-1.mmax",
        f"MDC-R/corpus/basedata/images/{ID}_4.png",
        f"MDC-R/corpus/basedata/images-blank/{ID.lower()}_4.PNG",
        f"MDC-R/objects/{ID}_4.json",
        f"mdc/data/logs/day/logs/{ID}/{LOG_NAME}",
        "mdc/data/gold-configurations/C7.xml",
    ):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    return tmp_path


@pytest.mark.parametrize(
    ("corpus", "logs"), [("MDC-R", "mdc"), ("MDC-R/corpus", "mdc/data/logs"), (".", ".")]
)
def test_files_are_found_from_their_folder_or_one_above(root, corpus, logs):
    layout = discover(root / corpus, root / logs)
    assert layout.dialogue_ids == [ID, "B10-A1-C7-1"]
    assert [(shot.frame, shot.labelled) for shot in layout.screenshots[ID.lower()]] == [(4, True), (4, False)]
    assert list(layout.objects[ID.lower()]) == [4]
    assert list(layout.logs) == [ID.lower()]
    assert layout.structure_file(ID).name == "C7.xml"
    assert not layout.is_demo


@pytest.mark.parametrize("older", ["2024-10-01", "corpus-2024", "old/corpus"])
def test_corpus_is_preferred_and_nothing_is_taken_from_a_copy_beside_it(root, older):
    expected = discover(root / "MDC-R")
    copy = shutil.copytree(root / "MDC-R/corpus", root / "MDC-R" / older)
    (copy / "B99-A1-C7-1.mmax").touch()
    shutil.copytree(root / "MDC-R/objects", root / "MDC-R" / older.split("/")[0] / "objects")
    assert discover(root / "MDC-R") == expected
    assert "B99-A1-C7-1" in discover(copy).dialogue_ids


def test_screenshots_linked_from_outside_the_corpus_are_ignored(root):
    basedata = root / "MDC-R/corpus/basedata"
    outside = shutil.move(basedata / "images", root / "private")
    (basedata / "images").symlink_to(outside)
    (basedata / f"{ID}_5.png").symlink_to(outside / f"{ID}_4.png")
    assert [shot.path.parent.name for shot in discover(root / "MDC-R").screenshots[ID.lower()]] == [
        "images-blank"
    ]


@pytest.mark.parametrize(
    ("corpus", "logs", "cause"),
    [
        ("absent", "mdc", "no such folder"),
        (f"MDC-R/corpus/{ID}.mmax", "mdc", "expected a folder, found a file"),
        ("mdc", "mdc", r"no \.mmax files"),
        ("MDC-R", "MDC-R", "no postprocessed"),
    ],
)
def test_a_wrong_folder_is_explained(root, corpus, logs, cause):
    with pytest.raises(FileError, match=cause):
        discover(root / corpus, root / logs)
