"""Several routes get one table, and a fault that they share is told once."""

import re

import pytest
import yaml
from support import run

from conformance.provider.reference import Provider
from conformance.provider.server import serving


def test_one_table_and_one_telling_of_a_shared_fault(tmp_path):
    with serving(Provider(faults=["removals-refused"])) as origin:
        route = {"dialect": "anthropic-messages", "base_url": origin, "model": "m"}
        modes = {"first": "in-history", "second": "in-history", "modest": "unsupported"}
        routes = {name: route | {"tool_update": mode} for name, mode in modes.items()}
        (tmp_path / "routes.yaml").write_text(yaml.safe_dump({"routes": routes}, sort_keys=False))
        options = ("--route=all", "--route-live", "--route-examples=0", "--route-report=all.md")
        output = run("pytest", *options, cwd=tmp_path).stdout
    page = (tmp_path / "all.md").read_text()
    assert output.count("\nFAILED ") == 2
    for text in (output, page):
        assert (text.count("<- the change"), text.count("he same as on")) == (1, 1)
        assert text.count("property, nested") == 1
    assert re.search(r"broken +broken +- +removed \(in-history\).*: taken", output)
    assert re.search(r"\| broken \| broken \| - \| `removed \(in-history\)", page)
    assert re.search(r"3 +modest +conforms", output)


@pytest.mark.parametrize(("waived", "style"), [("ab", "auto"), ("a", "auto"), ("a", "no")])
def test_a_shared_fault_is_told_once_though_it_is_waived(tmp_path, waived, style):
    waiver = {"known_failures": [{"kind": "refused", "reason": "Being mended."}]}
    with serving(Provider(faults=["additions-refused"])) as origin:
        route = {"dialect": "anthropic-messages", "base_url": origin, "model": "m"}
        route |= {"tool_update": "addition-only"}
        routes = {name: route | (waiver if name in waived else {}) for name in "ab"}
        (tmp_path / "routes.yaml").write_text(yaml.safe_dump({"routes": routes}))
        options = ("--route=all", "--route-live", "--route-examples=0", f"--tb={style}")
        output = run("pytest", *options, "-k", "accept and add-one", cwd=tmp_path).stdout
    assert (output.count("<- the change"), output.count("The same as on")) == (1, 1)
    assert len(re.findall(r"(?i)known: +Being mended", output)) == len(waived)
