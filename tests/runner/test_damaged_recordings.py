"""Whatever happens to a recording's files, a replay gives no traceback and no silent pass."""

import json
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from support import causes, gateway, kinds, snapshot, write_routes

from conformance import load_routes
from conformance.cli import main
from conformance.files import documents
from conformance.provider.reference import Provider
from conformance.recordings.manifest import MANIFEST, cassette_name, commit, read_manifest
from conformance.report.data import route_entry
from conformance.report.markdown import gate_summary
from conformance.runner.gate import run_whole
from conformance.runner.replay import Replay

SCENARIOS = ("no-change", "add-one")
FILES = st.sampled_from(("manifest", *SCENARIOS))
ODD_VALUES = [None, True, -1, 0, 10**30, 0.5, "", " ", "x", "{}", "../x.yaml", [], [0], {}, {"": 0}]
ODD_VALUES += ["0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59-23:00"]
quick = settings(max_examples=25)


class Recording:
    """Two scenarios of a route that drops every addition. Only `add-one` shows that."""

    def __init__(self, route):
        whole = read_manifest(route.cassettes)
        self.route, self.folder = route, route.cassettes
        self.manifest = replace(whole, parts={name: whole.parts[name] for name in SCENARIOS})
        commit(self.folder, self.manifest, {})
        self.files, self.report = snapshot(self.folder), self.replay()
        assert kinds(self.report) == ["dropped"]

    def file(self, stem):
        return next(name for name in self.files if name.startswith(f"{stem}."))

    def replay(self):
        report = run_whole(Replay(self.route))
        assert route_entry(report) and gate_summary([report])
        return report

    @contextmanager
    def restored(self):
        try:
            yield
        finally:
            for name, content in self.files.items():
                (self.folder / name).write_bytes(content)

    def replay_with(self, name, content):
        with self.restored():
            (self.folder / name).write_bytes(content)
            return self.replay()

    def replay_as_recorded(self, scenario, text):
        """With `text` as the scenario's cassette, and every digest right."""
        part = self.manifest.parts[scenario]
        name = cassette_name(part.scenario, text)
        parts = {**self.manifest.parts, scenario: replace(part, cassette=name)}
        with self.restored():
            commit(self.folder, replace(self.manifest, parts=parts), {name: text})
            return self.replay()

    def is_unharmed(self, report):
        before = self.report
        same_source = report.evidence and report.evidence.source == before.evidence.source
        return same_source and (report.results, report.undecided) == (before.results, ())


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    path = write_routes(tmp_path_factory.mktemp("recording"))
    provider = Provider(faults=("additions-dropped",))
    with pytest.MonkeyPatch.context() as patch, gateway(provider, patch):
        main(["record", "--examples=0", "--seed=1", f"--route-file={path}"])
    return Recording(load_routes(path)["gw"])


def says_so(report):
    return bool({"damaged", "no-recording"} & set(causes(report)))


def places(value):
    """Each list or mapping within `value`, with each of its keys."""
    keys = range(len(value)) if isinstance(value, list) else value if type(value) is dict else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def spoiled(document, data):
    """With one value, at any depth, left out or replaced."""
    document = deepcopy(document)
    every = list(places(document))
    holder, key = every[data.draw(st.integers(0, len(every) - 1))]
    if data.draw(st.booleans()):
        del holder[key]
    else:
        holder[key] = data.draw(st.sampled_from(ODD_VALUES))
    return document


@quick
@given(stem=FILES, by_line=st.booleans(), data=st.data())
def test_a_lost_or_overwritten_stretch_never_makes_the_gate_pass(recording, stem, by_line, data):
    content = recording.files[name := recording.file(stem)]
    pieces = content.splitlines(keepends=True) if by_line else [bytes([b]) for b in content]
    start = len(pieces) - data.draw(st.integers(1, len(pieces)))  # mostly near the end
    end = start + data.draw(st.integers(1, 3) | st.just(len(pieces)))
    pieces[start:end] = [data.draw(st.just(b"") | st.binary(max_size=4))]
    report = recording.replay_with(name, b"".join(pieces))
    assert says_so(report) or (
        recording.is_unharmed(report) if stem == "manifest" else not report.passed
    )


@quick
@given(data=st.data())
def test_a_lost_or_odd_value_in_the_manifest_is_noticed_or_changes_nothing(recording, data):
    document = spoiled(documents.load(recording.folder / MANIFEST), data)
    report = recording.replay_with(MANIFEST, documents.dump(document).encode())
    assert says_so(report) or recording.is_unharmed(report)


@quick
@given(data=st.data())
def test_a_cassette_that_loses_a_value_does_not_pass(recording, data):
    """A changed value is other evidence, which the judge takes at its word."""
    document = documents.load(recording.folder / (name := recording.file("add-one")))
    holder, key = data.draw(st.sampled_from(list(places(document))))
    del holder[key]
    assert not recording.replay_with(name, documents.dump(document).encode()).passed


@quick
@given(scenario=st.sampled_from(SCENARIOS), data=st.data())
def test_nonsense_that_a_recorder_stored_still_replays_to_a_verdict(recording, scenario, data):
    cassette = documents.load(recording.folder / recording.file(scenario))
    if data.draw(st.booleans()):
        lines = data.draw(st.sampled_from(list(cassette["metadata"]["observations"].values())))
        lines[:] = map(json.dumps, spoiled(list(map(json.loads, lines)), data))
    else:
        cassette = spoiled(cassette, data)
    report = recording.replay_as_recorded(scenario, documents.dump(cassette))
    assert len(report.results) == len(recording.report.results)


def test_a_stored_name_that_is_no_text_is_damage(recording):
    text = recording.files[recording.file("no-change")].decode()
    nameless = text.replace('"keyword": "bounds"', '"keyword": null')
    assert causes(recording.replay_as_recorded("no-change", nameless)) == ["damaged"]


def test_a_finding_does_not_vanish_with_the_lines_that_show_it(recording):
    lines = recording.files[name := recording.file("add-one")].splitlines(keepends=True)
    at = next(at for at, line in enumerate(lines) if b"deliver/addition-only/" in line)
    lines.pop(next(n for n in range(at, len(lines)) if b'"shown"' in lines[n]))
    [undecided] = recording.replay_with(name, b"".join(lines)).undecided
    assert (undecided.cause, name in undecided.detail) == ("damaged", True)


@pytest.mark.parametrize("date", ODD_VALUES[-2:])
def test_a_date_at_the_end_of_the_calendar_is_damage(recording, date):
    document = {**documents.load(recording.folder / MANIFEST), "recorded_at": date}
    assert causes(recording.replay_with(MANIFEST, documents.dump(document).encode())) == ["damaged"]


@pytest.mark.parametrize("stem", ["manifest", "add-one"])
def test_a_file_that_git_an_editor_or_a_formatter_rewrote_is_not_damaged(recording, stem):
    content = recording.files[name := recording.file(stem)]
    formatted = yaml.safe_dump(documents.load(recording.folder / name), sort_keys=False, indent=4)
    for saved in (content.replace(b"\n", b"\r\n"), b"\xef\xbb\xbf" + content, formatted.encode()):
        assert recording.is_unharmed(recording.replay_with(name, saved))
