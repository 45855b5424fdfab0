from typing import get_args

from mdcr_explore.corpus.coreference import LinkKind
from mdcr_explore.scene import palette
from mdcr_explore.viewer import assets
from tools import viewer_constants


def test_the_browsers_constants_are_pythons():
    assert assets.modules()["constants.js"] == viewer_constants.module_text(), (
        "Run `python -m tools.viewer_constants`."
    )


def test_every_kind_of_link_and_every_run_has_its_own_line_style():
    assert set(palette.LINK_STYLES) == set(get_args(LinkKind))
    assert len({style.dashes for style in palette.LINK_STYLES.values()}) == len(palette.LINK_STYLES)
    assert len(set(palette.PREDICTED_DASHES)) == palette.MOST_RUNS
