"""Questions that are asked at once give what they give one at a time."""

import pytest
from support import in_process

from conformance.provider.reference import Provider


@pytest.mark.parametrize("faults", [[], ["annotations-stripped"], ["arguments-encoded-twice"]])
def test_the_report_is_the_same_at_any_concurrency(faults):
    only = ("call.shapes", "deliver.features.listed")
    one, eight = (
        in_process(Provider(faults=faults), examples=0, only=only, concurrency=n) for n in (1, 8)
    )
    assert (one.features, one.standings) == (eight.features, eight.standings)
    assert [each.fault for each in one.findings] == [each.fault for each in eight.findings]
