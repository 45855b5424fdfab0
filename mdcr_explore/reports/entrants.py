"""Finds entrants by name.

An entrant is a run or a group of runs: a row of the leaderboard, or a side of a comparison.
"""

from collections.abc import Iterable
from typing import NamedTuple

from mdcr_explore.errors import NotFoundError
from mdcr_explore.store.run_catalogue import RunCatalogue

GROUP_PREFIX = "group:"


class Entrant(NamedTuple):
    name: str
    runs: tuple[str, ...]
    is_group: bool = False


def groups_in(catalogue: RunCatalogue, runs: Iterable[str] | None = None) -> dict[str, Entrant]:
    """Maps each group's name to its entrant. The name starts with `group:` if a run has the same name."""
    members: dict[str, list[str]] = {}
    for run in catalogue if runs is None else runs:
        if group := catalogue[run].group:
            members.setdefault(GROUP_PREFIX * (group in catalogue) + group, []).append(run)
    return {name: Entrant(name, tuple(runs), is_group=True) for name, runs in members.items()}


def entrant_named(catalogue: RunCatalogue, name: str) -> Entrant:
    """Finds the run with this name, or else the group. `group:NAME` finds the group even if a run has its name."""
    groups = groups_in(catalogue)
    if name not in catalogue and (group := groups.get(name) or groups.get(name.removeprefix(GROUP_PREFIX))):
        return group
    try:
        return Entrant(catalogue.named(name).name, (name,))
    except NotFoundError as error:
        raise NotFoundError(f"{error} Groups: {', '.join(groups)}." if groups else str(error)) from None


def runs_named(catalogue: RunCatalogue, names: Iterable[str]) -> list[str]:
    """Lists the named runs, with each group replaced by its runs. With no names, it lists every run."""
    runs = [run for name in names for run in entrant_named(catalogue, name).runs]
    return list(dict.fromkeys(runs or catalogue))


def grouped(catalogue: RunCatalogue, runs: Iterable[str]) -> list[Entrant]:
    """Collects the runs into their groups. A run that is in no group is an entrant of its own."""
    runs = list(runs)
    alone = [Entrant(run, (run,)) for run in runs if not catalogue[run].group]
    return [*alone, *groups_in(catalogue, runs).values()]
