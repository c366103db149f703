"""What goes wrong now and then is a finding. Backends that only count differently are none."""

import random
import zlib
from itertools import count
from unittest import mock

import pytest
from support import in_process, kinds, refusal, with_usage

from conformance.checks.collect.intermittent import _by_turns
from conformance.provider.reference import Provider


@pytest.mark.parametrize("fault", ["additions-dropped", "removals-dropped"])
def test_one_backend_in_eight_is_found_with_its_rate(fault):
    served, sound, lossy = count(), Provider(), Provider(faults=[fault])
    route = lambda request: (sound if next(served) % 8 else lossy)(request)  # noqa: E731
    [finding] = in_process(route, "in-history", examples=0).findings
    assert (finding.kind, finding.intermittent) == ("dropped", True)
    assert 1 / 16 < finding.frequency.times / finding.frequency.tries < 1 / 4


@pytest.mark.parametrize("first", range(1, 8))
def test_it_is_found_wherever_the_rotation_starts(first):
    served, sound, lossy = count(first), Provider(), Provider(faults=["additions-dropped"])
    report = in_process(lambda request: (sound if next(served) % 8 else lossy)(request), examples=0)
    assert kinds(report) == ["dropped"]


@pytest.mark.parametrize("first", range(8))
@pytest.mark.parametrize("fault", ["additions-dropped", "removals-dropped"])
def test_the_last_looks_alone_find_it_in_history(fault, first):
    served, sound, lossy = count(first), Provider(), Provider(faults=[fault])

    def route(request):  # only the last looks open with digits, beside calibration
        is_look = request.body["system"][0].isdigit()
        return (lossy if is_look and next(served) % 8 == 0 else sound)(request)

    report = in_process(route, "in-history", examples=0, only="deliver.always")
    assert [(f.kind, f.intermittent) for f in report.findings] == [("dropped", True)]


@pytest.mark.parametrize("offset", [25, 48, 60])
@pytest.mark.parametrize("part", [slice(None), slice(400)], ids=["whole", "prefix"])
def test_a_balancer_that_is_sticky_by_prompt_gives_no_finding(offset, part):
    def counted(request, total):
        return total + offset * (zlib.crc32(request.text[part].encode()) % 2)

    assert kinds(in_process(with_usage(Provider(), counted), examples=0)) == []


def test_a_rare_refusal_does_not_explain_one_that_is_constant_in_streams():
    chance, provider = random.Random(1), Provider()

    def route(request):
        share = 1 if request.body.get("stream") else 0.15
        refuses = "tool_addition" in request.text and chance.random() < share
        return refusal("Unknown block.") if refuses else provider(request)

    findings = in_process(route, examples=0).findings
    assert {(f.intermittent, f.scenario.stream) for f in findings} == {(True, False), (False, True)}


def test_noise_that_falls_on_the_request_for_a_while_is_no_finding():
    """Ten errors to none pass the sign test. Then the control gets its share."""
    run, most = mock.Mock(), []

    def gone_wrong(asked, _):
        errors = len(asked) // 6
        most.append(min(errors, 10))
        return most[-1], errors - most[-1]

    assert _by_turns(run, lambda _: ("request", "control"), gone_wrong) is None
    assert max(most) == 10
