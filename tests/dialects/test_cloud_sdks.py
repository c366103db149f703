"""google-genai and boto3 as oracles: they read our replies, and their types take our requests."""

import base64
import json
import shlex
from contextlib import ExitStack, closing
from dataclasses import replace

import boto3
import botocore.auth
import pytest
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials
from botocore.validate import validate_parameters
from google import genai
from google.genai import interactions, types
from support import free_port, route_at

from conformance.core.builtin import builtin_scenarios
from conformance.core.catalog import READ
from conformance.core.errors import UsageError
from conformance.core.projector import project
from conformance.core.scenario import Scenario, Turn
from conformance.dialects import CONVERSE, GEMINI, INTERACTIONS
from conformance.dialects.gemini.openapi import KEYWORDS
from conformance.dialects.reply import Completion, ToolCall
from conformance.provider import server
from conformance.provider.reference import Provider
from conformance.report.reproduce import curl
from conformance.transport.endpoint import Endpoint
from conformance.transport.envelope import addressed
from conformance.transport.http import Http

CALLS = (ToolCall("read", '{"path": "né.txt"}'), ToolCall("grep", '{"for": ["a", 1]}'))
EVERYTHING = Completion("Looking.", CALLS, "Both, then.", "signed")
WANTED = [(call.name, json.loads(call.arguments)) for call in CALLS]
ARN = "arn:aws:bedrock:us-east-1:1:inference-profile/us.m:0"


@pytest.fixture(scope="module")
def served():
    provider = Provider(capture=True)
    provider.script = lambda _: EVERYTHING
    with server.serving(provider) as origin:
        yield provider, origin


@pytest.fixture(scope="module")
def gemini(served):
    with genai.Client(
        api_key="fake", vertexai=False, http_options={"base_url": served[1]}
    ) as client:
        yield client


@pytest.fixture(scope="module")
def bedrock(served):
    keys = {"aws_access_key_id": "fake", "aws_secret_access_key": "fake"}
    client = boto3.client("bedrock-runtime", "us-east-1", endpoint_url=served[1], **keys)
    with closing(client):
        yield client


def first(dialect, model="m", **fields):
    [projection] = project(Scenario((READ,), (Turn(),)), dialect.capabilities(dialect.strongest))
    return dialect.request(replace(projection, **fields), model)


def bodies(dialect):
    yield from (first(dialect, choice=c).body for c in ("auto", "none", "required", "read"))
    for scenario in builtin_scenarios():
        projection = project(scenario, dialect.capabilities(dialect.strongest, True))[-1]
        if len(projection.items) < 30:
            yield dialect.request(projection, "m").body


@pytest.mark.parametrize("stream", [False, True])
def test_google_genai_holds_a_conversation(served, gemini, stream):
    chat = gemini.chats.create(model="m", config={"tools": first(GEMINI).body["tools"]})
    replies = list(chat.send_message_stream("Go.")) if stream else [chat.send_message("Go.")]
    parts = [part for reply in replies for part in reply.parts]
    calls = [part.function_call for part in parts if part.function_call]
    assert "".join(part.text or "" for part in parts if not part.thought) == "Looking."
    assert [(call.name, call.args) for call in calls] == WANTED
    assert replies[-1].usage_metadata.prompt_token_count > 0
    results = ({"id": c.id, "name": c.name, "response": {"output": "done"}} for c in calls)
    chat.send_message([types.Part(function_response=result) for result in results])
    reading = served[0].received[-1].reading
    assert [(t.text, t.signature) for t in reading.thoughts] == [("Both, then.", "signed")]
    assert (reading.offered, reading.events[1].text) == ({"read": READ}, "Looking.")


def test_geminis_types_take_our_requests():
    for body in bodies(GEMINI):
        contents, cap = body.pop("contents"), body.pop("generationConfig")
        types.GenerateContentConfig.model_validate({**body, **cap})  # they forbid unknown fields
        assert all(types.Content.model_validate_json(json.dumps(each)) for each in contents)
    assert {field.alias for field in types.Schema.model_fields.values()} <= KEYWORDS


def test_our_vertex_paths_are_the_sdks(served):
    from google.oauth2.credentials import Credentials as Token

    provider, origin = served
    place = {"project": "p", "location": "global", "credentials": Token("fake")}
    with genai.Client(
        vertexai=True, http_options={"base_url": origin, "api_version": "v1beta1"}, **place
    ) as client:
        client.models.generate_content(model="m", contents="Go.")
        client.interactions.create(model="m", input="Go.")
    base = "/v1beta1/projects/p/locations/global"
    ours = [addressed(base, "vertex", first(dialect)).path for dialect in (GEMINI, INTERACTIONS)]
    assert [each.request.path for each in provider.received[-2:]] == ours


def test_google_genai_reads_an_interaction(gemini):
    body = first(INTERACTIONS).body
    reply = gemini.interactions.create(**body)
    thought, output, *calls = reply.steps
    assert (base64.b64decode(thought.signature), output.content[0].text) == (b"signed", "Looking.")
    assert (reply.status, [(c.name, c.arguments) for c in calls]) == ("requires_action", WANTED)
    events = list(gemini.interactions.create(**body, stream=True))
    deltas = [event.delta for event in events if event.event_type == "step.delta"]
    assert not any("Unknown" in type(each).__name__ for each in (*events, *deltas))
    pieces = (delta.arguments for delta in deltas if delta.type == "arguments_delta")
    assert "".join(pieces) == "".join(call.arguments for call in CALLS)
    assert events[-1].interaction.usage.total_input_tokens == reply.usage.total_input_tokens > 0


def untyped(value):
    """The fields and the objects that the SDK does not know."""
    if isinstance(value, list):
        return {name for each in value for name in untyped(each)}
    if not hasattr(value, "model_extra"):
        return set()
    unknown = {type(value).__name__} if getattr(value, "is_unknown", False) else set()
    return {*unknown, *(value.model_extra or ()), *untyped(list(vars(value).values()))}


def test_the_types_of_interactions_take_our_requests():
    requests = [interactions.CreateModelInteraction.model_validate(b) for b in bodies(INTERACTIONS)]
    assert untyped(requests) == {"signature"}  # of a scripted call: the API takes it, untyped
    assert any(getattr(step, "removed_tools", None) for each in requests for step in each.input)


def test_boto3_reads_a_reply_and_its_binary_stream(served, bedrock):
    body = first(CONVERSE).body
    reply = bedrock.converse(modelId=ARN, **body)
    thinking, text, *calls = reply["output"]["message"]["content"]
    assert thinking["reasoningContent"]["reasoningText"]["signature"] == "signed"
    assert text == {"text": "Looking."}
    assert [(c["toolUse"]["name"], c["toolUse"]["input"]) for c in calls] == WANTED
    events = list(bedrock.converse_stream(modelId=ARN, **body)["stream"])
    received = served[0].received[-1]
    assert events == [frame.data for frame in CONVERSE.frames(received.response.content)]
    assert (received.reading.model, len(events) > 10) == (ARN, True)


def test_boto3_reads_our_refusals(bedrock):
    with pytest.raises(bedrock.exceptions.ValidationException, match="at least one message"):
        bedrock.converse(modelId="m", messages=[])
    failing = CONVERSE.refusal("Too late.", 200)
    with server.serving(lambda _: failing) as origin:
        keys = {"aws_access_key_id": "fake", "aws_secret_access_key": "fake"}
        other = boto3.client("bedrock-runtime", "us-east-1", endpoint_url=origin, **keys)
        with closing(other), pytest.raises(other.exceptions.ClientError, match="Too late"):
            list(other.converse_stream(modelId="m")["stream"])


def test_botocores_model_takes_our_requests(bedrock):
    shape = bedrock.meta.service_model.operation_model("Converse").input_shape
    for body in bodies(CONVERSE):
        validate_parameters(
            {**CONVERSE.cache_mark(body), **CONVERSE.inert("x"), "modelId": "m"}, shape
        )


KEYS = {
    "AWS_ACCESS_KEY_ID": "AKIDFAKEFAKEFAKE",
    "AWS_SECRET_ACCESS_KEY": "fake-secret-0123456789",
    "AWS_SESSION_TOKEN": "fake-token-9876543210",
}


def test_without_a_key_what_arrives_is_signed_and_an_echo_is_scrubbed(monkeypatch):
    for name, value in {**KEYS, "AWS_REGION": "eu-west-1"}.items():
        monkeypatch.setenv(name, value)
    arrived, received = {}, server.received

    def noting(path, query, headers, body):
        arrived.update({name.decode(): value.decode() for name, value in headers}, body=body)
        return received(path, query, headers, body)

    monkeypatch.setattr(server, "received", noting)
    request = first(CONVERSE, ARN)
    with ExitStack() as stack:
        origin = stack.enter_context(server.serving(lambda _: CONVERSE.refusal(str(KEYS), 403)))
        route = route_at(origin, "unsupported", "converse", headers={})
        response = stack.enter_context(closing(Http(route, Endpoint.of(route))))(request)
    assert not any(value in response.text for value in KEYS.values())
    signed = {name: arrived[name] for name in ("host", "x-amz-date", "x-amz-security-token")}
    again = AWSRequest("POST", origin + request.path, signed, arrived["body"])
    again.context["timestamp"] = arrived["x-amz-date"]
    auth = botocore.auth.SigV4Auth(Credentials(*KEYS.values()), "bedrock", "eu-west-1")
    signature = auth.signature(auth.string_to_sign(again, auth.canonical_request(again)), again)
    assert arrived["authorization"].endswith(f"Signature={signature}")


def test_with_no_credentials_no_metadata_service_is_asked(monkeypatch):
    asked = []
    monkeypatch.setattr(
        "botocore.credentials.InstanceMetadataProvider.load", lambda s: asked.append(s)
    )
    route = route_at(f"http://127.0.0.1:{free_port()}", "unsupported", "converse", headers={})
    with pytest.raises(UsageError, match="has no api_key_env"):
        Endpoint.of(route)
    assert asked == []


def test_the_curl_command_of_a_signed_route_signs_too():
    route = route_at(
        "https://bedrock-runtime.eu-west-1.amazonaws.com", "unsupported", "converse", headers={}
    )
    words = shlex.split(curl(route, first(CONVERSE)))
    assert words[words.index("--aws-sigv4") + 1] == "aws:amz:eu-west-1:bedrock"
