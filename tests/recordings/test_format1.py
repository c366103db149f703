"""A format-1 recording that is no longer as the first release wrote it."""

import hashlib
import json
import shutil

import pytest
import yaml
from support import ROOT, causes

import conformance
from conformance.files.documents import dump, load
from conformance.runner.gate import run_whole
from conformance.runner.replay import Replay

ADD_ONE = "deliver/in-history/add-one"


@pytest.fixture
def route(tmp_path):
    folder = shutil.copytree(ROOT / "tests/format-1", tmp_path / "old")
    return conformance.load_routes(folder / "routes.yaml")["gw"]


def cassette(route, probe_id=ADD_ONE):
    return route.cassettes / load(route.cassettes / "manifest.yaml")["probes"][probe_id]


@pytest.mark.parametrize(
    "change",
    [
        list.pop,
        list.clear,
        lambda each: each[0]["response"]["status"].update(code=503),
        lambda each: each[1].update(response=dict(each[0]["response"])),
        lambda each: each[0].pop("response"),
    ],
)
def test_an_edited_cassette_is_damaged(route, change):
    document = load(path := cassette(route))
    change(document["interactions"])
    path.write_text(json.dumps(document), encoding="utf-8")
    [undecided] = run_whole(Replay(route)).undecided
    assert (undecided.cause, path.name in undecided.detail) == ("damaged", True)


def test_a_cassette_that_git_an_editor_or_a_formatter_rewrote_is_whole(route):
    content = (path := cassette(route)).read_bytes()
    formatted = yaml.safe_dump(load(path), sort_keys=False, indent=4).encode()
    for saved in (content.replace(b"\n", b"\r\n"), b"\xef\xbb\xbf" + content, formatted):
        path.write_bytes(saved)
        assert causes(run_whole(Replay(route))) == []


def test_a_missing_cassette_is_no_pass(route):
    cassette(route).unlink()
    assert causes(run_whole(Replay(route))) == ["no-recording"]


def test_a_probe_that_a_narrowed_recording_left_out_is_no_pass(route):
    manifest = load(path := route.cassettes / "manifest.yaml")
    manifest["probes"]["accept/in-history/add-one"] = None
    path.write_text(dump(manifest), encoding="utf-8")
    assert causes(run_whole(Replay(route))) == ["damaged"]
    listed = json.dumps([manifest[key] for key in ("checks", "probes", "scenarios")])
    manifest["digest"] = hashlib.sha256(listed.encode()).hexdigest()[:16]
    path.write_text(dump(manifest), encoding="utf-8")
    assert causes(run_whole(Replay(route))) == ["no-recording"]
