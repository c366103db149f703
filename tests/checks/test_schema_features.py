"""The features that some routes refuse, the ids of lost places, and the advice that follows."""

import pytest
from support import in_process, refusal

from conformance.provider.faults import FAULTS, Fault
from conformance.provider.faults.schema_edits import each_schema, keeping_properties
from conformance.provider.reference import Provider
from conformance.report import wording
from conformance.routes.route import KnownFailure
from conformance.verdict.results import Kind, fault_id


def run(handler, *losses, **fields):
    return in_process(handler, "unsupported", examples=0, schema_losses=frozenset(losses), **fields)


def refusing(provider, *keywords):
    return lambda r: refusal("No.") if any(f'"{k}"' in r.text for k in keywords) else provider(r)


def test_a_lost_const_keeps_its_released_id_and_waiver():
    released = fault_id(Kind.ALTERED, "enum|a `const` value")
    waiver = KnownFailure("known", {"kind": "altered", "rule": "enum", "fault": released})
    report = run(Provider(faults=["consts-lost"]), known_failures=(waiver,))
    assert ([(f.rule, f.fault) for f in report.findings], report.passed) == (
        [("const", released)],
        True,
    )


@pytest.mark.parametrize(
    ("fault", "declared", "verdict"),
    [("consts-lost", "enum", "conforms"), ("enums-lost", "const", "violates")],
)
def test_enum_excuses_const_and_not_the_reverse(fault, declared, verdict):
    assert run(Provider(faults=[fault]), declared).verdict == verdict


def test_each_refused_feature_is_named_and_hides_no_loss():
    report = run(refusing(Provider(faults=["maps-lost"]), "const", "allOf", "definitions"))
    assert sorted((f.kind, f.rule) for f in report.findings) == [
        ("altered", "map"),
        ("refused", "all-of"),
        ("refused", "const"),
        ("refused", "ref"),
    ]
    assert report.features["union"] == {"listed": "kept", "changed": "kept"}


def test_a_declared_loss_is_not_sent():
    provider = Provider(capture=True)
    assert run(provider, "const", "all-of", "map", "ref").verdict == "conforms"
    sent = "".join(each.request.text for each in provider.received)
    assert [
        word for word in ('"const"', '"allOf"', '"labels"', '"definitions"') if word in sent
    ] == []


def test_the_loss_of_properties_is_never_offered_as_a_setting():
    report = run(Provider(faults=["optional-properties-lost"]))
    assert ([f.rule for f in report.findings], report.losses) == (["property"], [])


def test_a_feature_is_not_blamed_for_the_loss_of_its_property(monkeypatch):
    def first_five(schema):
        return keeping_properties(schema, [*schema.get("properties", ())][:5].__contains__)

    monkeypatch.setitem(FAULTS, "few", Fault("", distort=each_schema(first_five)))
    report = run(Provider(faults=["few"]))
    altered = {f.rule for f in report.findings if f.kind is Kind.ALTERED}
    assert (altered, report.losses) == ({"property"}, [])


@pytest.mark.parametrize(
    ("words", "told"), [(["stream"], True), (["stream", "tools"], True), (["tools"], False)]
)
def test_a_route_that_fails_only_when_streamed_is_told_so(words, told):
    provider = Provider()
    report = run(lambda r: refusal("No.") if all(w in r.body for w in words) else provider(r))
    said = [text for finding in report.findings for _, text in wording.facts(finding, report)]
    assert any("only streamed" in line for line in [*said, *wording.remarks(report)]) == told
