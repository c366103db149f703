"""The built-in scenarios that a route is probed on. Each request to it costs money.

So most are packed into a few conversations, and are played one by one only if those go wrong.
The rest of `builtin.py` sends a route nothing new, and is there for adapters.
"""

from collections.abc import Mapping
from functools import cache

from conformance.core.builtin import LIGHT, TURN, builtin_scenarios
from conformance.core.catalog import (
    BASH,
    FEATURED,
    GREP,
    LONG_DESCRIBED,
    READ,
    SQL,
    WRITE,
    long_name,
)
from conformance.core.modes import Mode
from conformance.core.scenario import Add, Call, Fail, History, Profile, Remove, Scenario
from conformance.core.tools import Tool

_IN_EVERY_MODE = (
    *LIGHT,
    *("add-one-streamed", "add-after-tool-result-streamed", "empty-then-add", "readd", "rename"),
    *("change-added-tool", "change-one-thing", "profile-70-tools", "long-name", "long-history"),
)
_OF_PROMPTS = ("prompt-change", "prompt-alone")

# About a token for each character, so that a count shows even one removal that names it.
_A, _B, _C, _D = (Tool(f"mcp__3f9a2c1e7b4d5e8a9c6f1d2__{end}", "Look it up.") for end in "abcd")
_ADDITIONS = (
    *(TURN, Add(GREP), TURN),
    *(Fail(), Add(BASH), Add(SQL), TURN),
    *(Add(WRITE), Call(GREP.name)),
    *(History(100), Add(_A), TURN),
)
_REMOVALS = (
    *(TURN, Profile((READ, _C, _D)), TURN),
    *(Fail(), Remove(_C.name), Remove(_D.name), TURN),
    *(Add(_C), TURN, Call(_C.name)),
    *(Profile((READ, _A)), TURN),
    *(History(100), Add(BASH), Remove(_A.name), TURN),
)
_RETURN = (TURN, Remove(_A.name), TURN, Add(_A), Add(GREP), Call(READ.name), Call(_A.name))


@cache
def _packs(name_length: int) -> Mapping[Scenario, tuple[Mode, tuple[str, ...]]]:
    """For each packed scenario: the weakest mode that needs it, and the names of its parts."""
    twins = ("Read", "to_do", "to-do", long_name(name_length, "z"), long_name(name_length, "y"))
    unusual = (READ, *FEATURED, LONG_DESCRIBED, *(Tool(name, "Look it up.") for name in twins))
    return {
        Scenario((READ,), (TURN, Profile(unusual), TURN), "unusual-tools"): (
            Mode.UNSUPPORTED,
            ("schema-features", "long-description"),
        ),
        Scenario((READ,), _ADDITIONS, "many-additions"): (
            Mode.ADDITION_ONLY,
            (
                *("add-after-tool-result", "add-several", "add-thrice", "add-after-failure"),
                *("call-added-tool", "old-change", "long-history"),
            ),
        ),
        Scenario((_A, _B), _REMOVALS, "many-removals"): (
            Mode.IN_HISTORY,
            (
                *("add-after-removal", "remove-added-tool", "remove-several", "remove-twice"),
                *("remove-after-failure", "readd-added-tool", "rename-back", "rename-only-tool"),
                *("rename", "profile-switch", "old-change", "long-history"),
            ),
        ),
        Scenario((READ, _A), _RETURN, "many-changes-streamed", stream=True): (
            Mode.IN_HISTORY,
            ("remove-one-streamed", "readd-streamed", "add-after-tool-result-streamed"),
        ),
    }


def route_scenarios(mode: Mode, name_length: int, prompt_update: bool) -> tuple[Scenario, ...]:
    """For a route that declares `mode`: the packed scenarios, their parts, and some others."""
    packs = _packs(name_length)
    needed = [pack for pack, (weakest, _) in packs.items() if weakest.rank <= mode.rank]
    names = {*_IN_EVERY_MODE, *(_OF_PROMPTS if prompt_update else ())}
    names.update(*(packs[pack][1] for pack in needed))
    return (*(each for each in builtin_scenarios(name_length) if each.name in names), *needed)


def parts_of(scenario: Scenario, name_length: int) -> list[Scenario]:
    """There are none unless the scenario is a packed one."""
    _, names = _packs(name_length).get(scenario, (None, ()))
    return [each for each in builtin_scenarios(name_length) if each.name in names] if names else []
