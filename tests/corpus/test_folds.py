from mdcr_explore.corpus.folds import FOLDS, fold_of, structure_of


def test_a_fold_follows_the_structure_alone():
    assert structure_of("B1-A3-C8-1522432497234") == structure_of("b29-a8-c8-1") == "C8"
    assert structure_of("demo-C901-lighthouse") == "C901"
    assert structure_of("my talk") == "my talk"
    assert fold_of("B1-A3-C8-1522432497234") == fold_of("B29-A8-C8-1")
    assert {fold_of(f"B1-A1-C{number}-1") for number in range(50)} == set(range(1, FOLDS + 1))
