"""Explore reference in MDC-R. The names here are the whole public Python API: see `docs/api.md`."""

from importlib import import_module
from typing import TYPE_CHECKING

from mdcr_explore.errors import MdcrError

if TYPE_CHECKING:
    from mdcr_explore.api import Explorer, open_workspace

__all__ = ["Explorer", "MdcrError", "open_workspace"]


def __getattr__(name: str) -> object:
    # The API brings in pandas, which the app and the command line start faster without.
    if name in __all__:
        return getattr(import_module("mdcr_explore.api"), name)
    raise AttributeError(f"module 'mdcr_explore' has no attribute '{name}'")
