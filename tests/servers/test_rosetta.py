"""The llm-rosetta rows of docs/maintainers/real-systems.md. It translates three dialects."""

import pytest
from confirming import confirm
from real_servers import found, route_to, started, watched
from support import free_port

from conformance.provider.reference import Provider
from conformance.provider.server import serving

pytestmark = pytest.mark.release

ALWAYS = {"altered:union", "altered:const", "refused:recursive $ref"}
FROM_RESPONSES = {"refused:null description", "refused:null parameters", "altered:result"}
# By the client's dialect, and the model that stands for the upstream's.
BESIDES = {
    ("messages", "to-anthropic"): {"up-front", "altered:property"},
    ("messages", "to-responses"): {"up-front", "garbled:merged", "garbled:malformed"},
    ("messages", "to-chat"): {"up-front", "garbled:merged", "refused"},
    ("responses", "to-anthropic"): {"up-front", "altered:property", *FROM_RESPONSES},
    ("responses", "to-responses"): {"up-front", *FROM_RESPONSES},
    ("responses", "to-chat"): {"up-front", *FROM_RESPONSES},
    ("chat", "to-anthropic"): {"dropped", "altered:property"},
    ("chat", "to-responses"): {"dropped", "garbled:malformed", "refused:no parameters"},
    ("chat", "to-chat"): {"dropped"},
}


@pytest.fixture(scope="module")
def rosetta():
    """Its origin, and the port that it forwards to."""
    port, upstream = free_port(), free_port()
    with started("rosetta.sh", port, upstream, port=port, health="/health/live") as origin:
        yield origin, upstream


@pytest.mark.parametrize(("wire", "model"), BESIDES)
def test_each_traced_verdict_is_what_the_upstream_saw(rosetta, wire, model):
    origin, upstream = rosetta
    route = route_to(origin, model, "addition-only", wire, trace_port=upstream)
    report, trips = watched(route, examples=0)
    assert found(report) == ALWAYS | BESIDES[wire, model] | {
        "altered:strict"
    }  # no count shows that
    confirm(report, trips)


@pytest.mark.parametrize(
    ("wire", "model"),
    [
        pytest.param("messages", "to-responses", id="cached tokens counted twice"),
        pytest.param("chat", "to-anthropic", id="cached tokens left out"),
    ],
)
def test_mistranslated_counts_show_the_same_faults_as_a_trace(rosetta, wire, model):
    origin, upstream = rosetta
    with serving(Provider(), upstream):
        report, trips = watched(route_to(origin, model, "addition-only", wire), examples=0)
    assert any("kept out of it" in note for note in report.notes)
    assert found(report) == ALWAYS | BESIDES[wire, model]
    confirm(report, trips)
