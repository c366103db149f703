"""Mutation testing of the judges, waivers and verdict: `make mutants`.

Runs mutmut, as pyproject.toml sets it up, on a copy of the project in build/mutation.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
COPY = ROOT / "build/mutation"
TARGET = 0.95
# A decorator, its method's name, and the method: every line up to the next that is no deeper.
PROPERTY = re.compile(
    r"^    @(property|cached_property)\n(    def (\w+).*\n(?:\n* {8}.*\n)+)", re.M
)


def copy_project():
    """mutmut skips decorated methods, such as the verdict. So the copy has `x = property(x)`."""
    shutil.rmtree(COPY, ignore_errors=True)
    for folder in ("conformance", "docs", "tests"):
        shutil.copytree(ROOT / folder, COPY / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", COPY)
    for path in COPY.glob("conformance/**/*.py"):
        text = path.read_text(encoding="utf-8")
        path.write_text(PROPERTY.sub(r"\2\n    \3 = \1(\3)\n", text), encoding="utf-8")


def mutmut(*args):
    # Plugins would take longer to load than the tests take to run.
    env = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    subprocess.run([sys.executable, "-m", "mutmut", *args], cwd=COPY, env=env, check=True)


def main():
    copy_project()
    mutmut("run", "--max-children=1")
    mutmut("results")
    mutmut("export-cicd-stats")
    counts = json.loads((COPY / "mutants/mutmut-cicd-stats.json").read_text())
    share = counts["killed"] / counts["total"]
    print(f"{counts['killed']} of {counts['total']} killed: {share:.1%}. Target: {TARGET:.0%}.")
    return share < TARGET


if __name__ == "__main__":
    sys.exit(main())
