"""One word for each concept: a class's name must be enough to find it."""

import ast
from collections import defaultdict

from support import ROOT


def test_no_two_classes_share_a_name():
    places = defaultdict(list)
    for path in sorted((ROOT / "conformance").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ClassDef):
                places[node.name.lstrip("_")].append(str(path.relative_to(ROOT)))
    assert {name: paths for name, paths in places.items() if len(paths) > 1} == {}
