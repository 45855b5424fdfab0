import pytest

from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.errors import ConflictError, MdcrError
from mdcr_explore.operations.revising import revise
from mdcr_explore.store.decisions import NO_ENTRY

MENTION = Decision("demo-C903-tree", "27")
EDITS = [{"blocks": ("a0",)}, {"reason": "why"}, {"blocks": ("a1", "a0")}]


def test_edits_build_on_each_other_and_are_saved_once_however_they_are_resent(demo_workspace):
    first = revise(demo_workspace, "me", MENTION, NO_ENTRY, EDITS[:1])
    entries = revise(demo_workspace, "me", MENTION, NO_ENTRY, EDITS)
    assert entries[:1] == first
    assert revise(demo_workspace, "me", MENTION, first[0].id, EDITS[1:]) == entries[1:]
    assert demo_workspace.decisions.history("me") == entries[::-1]
    assert (entries[-1].decision.blocks, entries[-1].decision.reason) == (("a0", "a1"), "why")


def test_a_stale_base_or_one_bad_edit_saves_nothing(demo_workspace):
    first, second = revise(demo_workspace, "me", MENTION, NO_ENTRY, EDITS[:2])
    for base in (NO_ENTRY, first.id):
        with pytest.raises(ConflictError):
            revise(demo_workspace, "me", MENTION, base, [{"blocks": ()}, *EDITS])
    with pytest.raises(MdcrError, match="no block 'zz'"):
        revise(demo_workspace, "me", MENTION, second.id, [EDITS[2], {"blocks": ("zz",)}])
    demo_workspace.decisions.undo("me", second.id)
    with pytest.raises(ConflictError):
        revise(demo_workspace, "me", MENTION, second.id, EDITS[2:])
    assert demo_workspace.decisions.in_force("me") == [first]
