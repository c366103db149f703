"""Policy `dsh-0.2.2`, held against its description. That Harness has not been run."""

import pytest

from conformance.core.catalog import GREP, READ, SQL
from conformance.core.modes import Capabilities, Mode, Policy
from conformance.core.projector import project
from conformance.core.scenario import Add, Remove, Rename, Scenario, Turn


def last(mode, policy, tools, *changes):
    steps = (Turn(), *(step for change in changes for step in (change, Turn())))
    return project(Scenario(tools, steps), Capabilities(mode), policy)[-1]


@pytest.mark.parametrize(
    ("tools", "changes", "listed", "deferred"),
    [
        ((READ,), [Add(GREP)], [READ.name], [GREP.name]),
        ((), [Add(GREP)], [GREP.name], []),
        ((READ,), [Rename(READ.name, "view"), Add(GREP)], ["view"], [GREP.name]),
        ((READ, SQL), [Add(GREP), Remove(SQL.name)], [GREP.name, READ.name], []),
    ],
)
def test_only_an_addition_only_route_gets_a_new_baseline(tools, changes, listed, deferred):
    sent = last(Mode.ADDITION_ONLY, Policy.DSH_0_2_2, tools, *changes)
    assert [tool.name for tool in sent.baseline] == listed
    assert [tool.name for delta in sent.deltas for tool in delta.added] == deferred
    earlier = last(Mode.IN_HISTORY, Policy.DSH, tools, *changes)
    assert last(Mode.IN_HISTORY, Policy.DSH_0_2_2, tools, *changes) == earlier
