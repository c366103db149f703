"""Reads traffic with `json` alone, so that a bug in our own readers cannot confirm itself."""

import json
import re


def nodes(value):
    """Every object in a JSON value, outermost first."""
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            yield from nodes(child)


def _schemas(tools):
    functions = (tool.get("function", tool.get("toolSpec", tool)) for tool in tools)
    fields = ("input_schema", "parameters", "parametersJsonSchema")
    return {
        f["name"]: next(
            (f[key] for key in fields if key in f), f.get("inputSchema", {}).get("json")
        )
        for f in functions
    }


def listed(request):
    """The schemas, by name, of the tools that are offered from the first turn."""
    body = json.loads(request.text)
    tools = body.get("toolConfig", {}).get("tools") or body.get("tools") or []
    tools = [
        f for t in tools for f in t.get("functionDeclarations", t.get("function_declarations", [t]))
    ]
    return _schemas(tool for tool in tools if not tool.get("defer_loading"))


def added(request):
    """The schemas, by name, of the tools that the conversation adds."""
    body, schemas = json.loads(request.text), {}
    for node in nodes(body.get("messages", body.get("input"))):
        if node.get("type") == "tool_addition":
            name = node["tool"]["name"]
            schemas[name] = _schemas(body["tools"])[name]
        elif "tools" in node:
            schemas |= _schemas(node["tools"])
    return schemas


def offered(request):
    return listed(request) | added(request)


def asked_for(request):
    """The name of the first tool that the user last asked to have called."""
    return [None, *re.findall(r"Call the tools? ([\w-]+)", request.text)][-1]


def nonce(request, name):
    """The one value that the tool's schema allows."""
    [value] = offered(request)[name]["properties"]["code"]["enum"]
    return value


def calls(response):
    """The name and the arguments of each call in a reply. Unparsable arguments stay text."""
    if events := re.findall(r"^data: (\{.*)$", response.text, re.MULTILINE):
        made = _streamed(map(json.loads, events))
    else:
        made = _whole(json.loads(response.text))
    return [(name, _parsed(arguments)) for name, arguments in made]


def past_calls(request):
    body = json.loads(request.text)
    made = _whole(body.get("messages", body.get("input")))
    return [(name, _parsed(arguments)) for name, arguments in made]


def _whole(value):
    inputs = [node["input"] for node in nodes(value) if node.get("type") == "tool_use"]
    quoted = {id(node) for node in nodes(inputs)}  # an argument may look like a call
    for node in (node for node in nodes(value) if id(node) not in quoted):
        if node.get("type") == "tool_use":
            yield node["name"], json.dumps(node["input"])
        elif "name" in node and isinstance(node.get("arguments"), str):
            yield node["name"], node["arguments"]


def _streamed(events):
    """Joins pieces by their index, as the providers' SDKs do."""
    names, arguments = [], {}
    for event in events:
        if event.get("content_block", {}).get("type") == "tool_use":
            names.append((event["index"], event["content_block"]["name"]))
        elif event.get("type") == "content_block_delta":
            arguments.setdefault(event["index"], []).append(event["delta"].get("partial_json", ""))
        elif event.get("type") == "response.output_item.done" and "arguments" in event["item"]:
            names.append((len(names), event["item"]["name"]))
            arguments[len(names) - 1] = [event["item"]["arguments"]]
        for choice in event.get("choices", []):
            for piece in choice["delta"].get("tool_calls") or []:
                function = piece["function"]
                names += [(piece["index"], function["name"])] if function.get("name") else []
                arguments.setdefault(piece["index"], []).append(function.get("arguments") or "")
    return [(name, "".join(arguments.get(index, []))) for index, name in names]


def _parsed(arguments):
    try:
        return json.loads(arguments)
    except ValueError:
        return arguments


def holds(schemas, keyword):
    """Whether `keyword` stands anywhere in the schemas."""
    return any(keyword in node for node in nodes(schemas))
