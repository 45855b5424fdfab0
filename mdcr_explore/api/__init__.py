"""The public Python API, for notebooks. `docs/api.md` documents it."""

from pathlib import Path

from mdcr_explore.api.agreement import AgreementMethods
from mdcr_explore.api.cases import CaseMethods
from mdcr_explore.api.corpus import CorpusMethods
from mdcr_explore.api.filters import FilterMethods
from mdcr_explore.api.review import ReviewMethods
from mdcr_explore.api.runs import RunMethods
from mdcr_explore.api.scores import ScoreMethods
from mdcr_explore.api.search import SearchMethods
from mdcr_explore.api.viewing import ViewingMethods
from mdcr_explore.arguments import checked
from mdcr_explore.store.workspace import Workspace


@checked
def open_workspace(path: str | Path | None = None) -> "Explorer":
    """Opens a workspace. A new one holds the demo.

    `path` defaults to `MDCR_WORKSPACE` if that is set, and otherwise to a folder in the user's data directory.

    >>> explorer = open_workspace()
    >>> len(explorer.table("dialogues"))
    6
    """
    return Explorer(path)


class Explorer(
    CorpusMethods,
    RunMethods,
    ScoreMethods,
    CaseMethods,
    FilterMethods,
    SearchMethods,
    AgreementMethods,
    ViewingMethods,
    ReviewMethods,
):
    """A workspace. Every call sees its data as it is now, and failures are `MdcrError`.

    The examples are on the demo.

    >>> explorer = Explorer("a new workspace")
    >>> explorer.table("runs")["run"].tolist()
    ['whole-image', 'all-blocks', 'last-placed']
    """

    @checked
    def __init__(self, path: str | Path | None = None) -> None:
        self._workspace = Workspace(Path(path) if path else None)
