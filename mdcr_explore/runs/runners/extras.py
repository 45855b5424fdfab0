"""The libraries that only some users install."""

from importlib import import_module

from mdcr_explore.errors import MdcrError


def require(extra: str, *modules: str) -> None:
    for module in modules:
        try:
            import_module(module)
        except ImportError as error:
            raise missing_extra(extra, module) from error


def missing_extra(extra: str, what: str) -> MdcrError:
    return MdcrError(
        f"This needs {what}, which is not installed. "
        f'Add the {extra} extra: in the project\'s folder, run pip install ".[{extra}]"'
    )
