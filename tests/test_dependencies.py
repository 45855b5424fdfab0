"""What the source imports is declared, so that nothing depends on what another package happens to bring."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.needs import ROOT

REQUIRED = [Requirement(line) for line in (ROOT / "requirements.txt").read_text().splitlines()]
EXTRAS = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
OWN = {"mdcr_explore", "benchmarks", "tests", "tools"}


def imported_by(*patterns):
    modules = set()
    for path in (path for pattern in patterns for path in ROOT.glob(pattern)):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                modules |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module)
    return {module.partition(".")[0] for module in modules} - sys.stdlib_module_names - OWN


def undeclared(modules, *extras):
    requirements = REQUIRED + [Requirement(line) for extra in extras for line in EXTRAS[extra]]
    declared = {canonicalize_name(requirement.name) for requirement in requirements}
    providers = packages_distributions()
    return {
        module
        for module in modules
        if declared.isdisjoint(map(canonicalize_name, providers.get(module, [module])))
    }


def test_what_the_app_imports_is_declared():
    modules = imported_by("app.py", "pages/*.py", "mdcr_explore/**/*.py")
    assert "starlette" in modules
    assert undeclared(modules, "endpoint", "models") == set()


def test_what_tests_and_tools_import_is_declared():
    assert undeclared(imported_by("tests/**/*.py", "tools/**/*.py", "benchmarks/**/*.py"), *EXTRAS) == set()


def test_every_requirement_has_a_lowest_version():
    assert [r.name for r in REQUIRED if not any(clause.operator == ">=" for clause in r.specifier)] == []
