"""What is imported is declared, since what another package brings along can go or change."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.harness.site import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
RUNNING = [*map(Requirement, PROJECT["project"]["dependencies"])]
DEVELOPING = [*RUNNING, *map(Requirement, PROJECT["dependency-groups"]["dev"])]
SITE = ("accounts", "config", "games")


def imported_in(folders):
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


@pytest.mark.parametrize(
    ("folders", "requirements"), [(SITE, RUNNING), (("tests", "tools"), DEVELOPING)]
)
def test_every_import_is_declared(folders, requirements):
    declared = {canonicalize_name(requirement.name) for requirement in requirements}
    provided = {
        module
        for module, packages in packages_distributions().items()
        if declared & {*map(canonicalize_name, packages)}
    }
    own = {*SITE, *folders, "hatch_build"}
    assert {*imported_in(folders)} - sys.stdlib_module_names - own - provided == set()


@pytest.mark.parametrize("name", ["uvicorn", "websockets"])
def test_a_package_whose_internals_are_used_has_an_upper_bound(name):
    [requirement] = [each for each in RUNNING if each.name == name]
    assert "<" in {bound.operator for bound in requirement.specifier}
