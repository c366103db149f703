"""The commands work in Gemini's and Bedrock's dialects, over HTTP."""

import pytest
from support import gateway, in_process, run, write_routes

from conformance import check_route, load_routes
from conformance.provider.reference import Provider


@pytest.mark.parametrize(
    ("dialect", "mode"),
    [
        ("gemini", "unsupported"),
        ("gemini-interactions", "in-history"),
        ("bedrock-converse", "unsupported"),
    ],
)
def test_a_route_is_recorded_and_replayed(dialect, mode, tmp_path, monkeypatch):
    settings = {"dialect": dialect, "tool_update": mode, "api_key_env": "KEY", "model": "a/b:0"}
    path = write_routes(tmp_path, **settings)
    monkeypatch.setenv("KEY", "fake-key-0123456789")
    with gateway(Provider(mode, ["thinking-required"]), monkeypatch):
        done = run("conformance", "record", "--examples=0", cwd=tmp_path)
    assert done.returncode == 0, done.stdout
    assert check_route(load_routes(path)["gw"])["verdict"] == "conforms"


def test_a_prompt_in_history_is_refused_where_it_cannot_be_sent(tmp_path):
    write_routes(tmp_path, dialect="gemini", tool_update="unsupported", prompt_update="in-history")
    done = run("conformance", "record", cwd=tmp_path)
    assert "gemini cannot carry a system prompt in history" in done.stdout


@pytest.mark.parametrize("dialect", ["gemini", "bedrock-converse"])
def test_without_deltas_the_cache_measurement_shows_what_a_change_costs(
    dialect, tmp_path, monkeypatch
):
    write_routes(tmp_path, dialect=dialect, tool_update="unsupported", api_key_env="KEY")
    monkeypatch.setenv("KEY", "fake-key-0123456789")
    with gateway(Provider(), monkeypatch):
        live = run(
            "conformance", "cache", "gw", "--settle=0", "--repeats=1", "--record", cwd=tmp_path
        )
    replayed = run("conformance", "cache", "gw", "--report=cache.html", cwd=tmp_path)
    for done in live, replayed:
        assert f"{dialect} has no delta; a new list reads 5," in done.stdout
        assert "\nunchanged " in done.stdout


def test_a_choice_that_converse_cannot_say_is_not_reported_as_taken():
    report = in_process(Provider(), "unsupported", "converse", examples=0)
    assert report.choices.keys() == {"auto", "named", "required"}
