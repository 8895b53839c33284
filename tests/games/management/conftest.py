from typing import NamedTuple

import pytest
from django.core.management import execute_from_command_line


class Run(NamedTuple):
    status: int
    out: list[str]
    err: list[str]


@pytest.fixture
def tafel(capsys):
    """Run a command as the shell would. pytest-django fails any that touches the database."""

    def run(*arguments):
        status = 0
        try:
            execute_from_command_line(["tafel", *map(str, arguments)])
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return Run(status, out.splitlines(), err.splitlines())

    return run
