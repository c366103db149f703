"""Confirms a report against what a gateway's upstream really received and sent."""

import re

from plain_json import (
    added,
    asked_for,
    calls,
    holds,
    listed,
    nonce,
    offered,
    past_calls,
)
from real_servers import name_of

# The tool that the `call` check asks for, by the way in which it comes or goes.
CALLED = {"listed": "open_vault", "added": "open_safe", "changed": "open_locker"}
ABSENT = {"removed": "open_cellar", "withheld": "open_attic"}


def _hoisted(trip):
    return (added(trip.sent).keys() - listed(trip.sent).keys()) & listed(trip.arrived).keys()


def _loses(*keywords):
    return lambda trip: any(
        holds(offered(trip.sent), word) and not holds(offered(trip.arrived), word)
        for word in keywords
    )


def _loses_a_property(trip):
    arrived = offered(trip.arrived)
    return any(
        schema["properties"].keys() - arrived[name]["properties"].keys()
        for name, schema in offered(trip.sent).items()
    )


def _loses_text(pattern):
    return lambda trip: (
        re.search(pattern, trip.sent.text) and not re.search(pattern, trip.arrived.text)
    )


def _spoils_arguments(trip):
    def parsable(response):
        return [isinstance(arguments, dict) for _, arguments in calls(response)]

    return all(parsable(trip.answered)) and not all(parsable(trip.came_back))


def _stop_hides_the_call(trip):
    stops = re.findall(r'"(?:stop|finish)_reason": ?"(\w+)"', trip.came_back.text)
    return calls(trip.came_back) and stops and not {"tool_use", "tool_calls"} & set(stops)


def _fails_before_the_upstream(trip):
    return trip.arrived is None and trip.came_back.status >= 400


def _sends_a_schema_with_no_type(trip):
    return trip.answered.status == 400 and "root must have type" in trip.answered.text


def _refused_for_the_gateways_doing(trip):
    """It strips a header that the upstream needs, or passes on a name too long for Chat."""
    stripped = "anthropic-beta" in trip.sent.headers.keys() - trip.arrived.headers.keys()
    too_long = trip.arrived.path.endswith("/chat/completions") and any(
        len(name) > 64 for name in listed(trip.arrived)
    )
    return trip.came_back.status == trip.answered.status == 400 and (stripped or too_long)


SHOWN_BY = {
    "up-front": _hoisted,
    "dropped": lambda trip: offered(trip.sent).keys() - offered(trip.arrived).keys(),
    "refused": _refused_for_the_gateways_doing,
    "altered:union": _loses("anyOf", "oneOf"),
    "altered:const": _loses("const"),
    "altered:property": _loses_a_property,
    "altered:strict": _loses_text('"strict": ?true'),
    "altered:result": _loses_text(r'\\"body\\"'),  # the JSON is no longer text
    "dropped:web_search": _loses_text('"name": ?"web_search"'),
    "garbled:merged": _spoils_arguments,
    "garbled:malformed": _stop_hides_the_call,
    "refused:recursive $ref": _fails_before_the_upstream,
    "refused:null description": _fails_before_the_upstream,
    "refused:null parameters": _fails_before_the_upstream,
    "refused:no parameters": _sends_a_schema_with_no_type,
}


def confirm(report, trips):
    assert report.undecided == ()
    for finding in report.findings:
        # A finding by token counts may quote a plainer request than those that were compared.
        own = [trip for trip in trips if trip.sent.text == finding.request.text]
        assert own or finding.check == "deliver", finding.summary
        accepted = [trip for trip in trips if trip.came_back.status == 200]
        assert any(map(SHOWN_BY[name_of(finding)], own or accepted)), finding.summary
    _confirm_calls(report, trips)


def _confirm_calls(report, trips):
    asking = [trip for trip in trips if asked_for(trip.sent) and trip.came_back.status == 200]
    damaged = [trip for trip in asking if calls(trip.answered) != calls(trip.came_back)]
    shortened = [trip for trip in damaged if asked_for(trip.sent) not in offered(trip.arrived)]
    assert (damaged != shortened) == any(f.rule == "merged" for f in report.findings)
    for trip in shortened:  # a gateway may shorten a name, if the reply has ours again
        [(_, arguments)] = calls(trip.answered)
        assert calls(trip.came_back) == [(asked_for(trip.sent), arguments)]

    proven = [path for path, signals in report.proofs.items() if "calls" in signals]
    if all(f.rule != "malformed" for f in report.findings):  # a malformed reply proves nothing
        assert {"listed", "changed"} <= set(proven)
    for path in proven:
        name = (CALLED | ABSENT)[path]
        about = [trip for trip in asking if asked_for(trip.sent) == name]
        assert about, path
        if path in ABSENT:
            assert not any(name in offered(trip.arrived) for trip in about), path
            continue
        call = (name, {"code": nonce(about[-1].sent, name)})
        assert any(calls(trip.answered) == calls(trip.came_back) == [call] for trip in about), path
        if path != "changed":  # these replies go back, and must reach the upstream as they were
            assert any(call in past_calls(trip.arrived) for trip in about), path
