import json

import pytest

from conformance.cli import main


@pytest.fixture
def run(capsys):
    """The command's exit code, and all that it printed."""

    def run(*args):
        code = main(list(map(str, args)))
        return code, "".join(capsys.readouterr())

    return run


@pytest.fixture
def diagnose(run):
    def diagnose(*args):
        code, output = run("diagnose", "--json", *args)
        assert code in (0, 1), output
        report = json.loads(output)
        assert code == (report["cause"] is not None)
        return report

    return diagnose
