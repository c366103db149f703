"""History that a server keeps, and that a request names instead of sending it."""

import json
from typing import Any

from conformance.dialects.dialect import Dialect
from conformance.dialects.parsed import Breach, Rule
from conformance.dialects.wire import Request, Response, dig


class StoredHistory:
    """Of one conversation. Instructions and top-level tools are not kept, by any provider."""

    def __init__(self, dialect: Dialect) -> None:
        self._dialect, self._field = dialect, str(dialect.previous)
        self._responses: dict[str, list[Any]] = {}  # by id: its input, then its output
        self._items: dict[str, Any] = {}

    def keep(self, whole: Request, response_id: str, response: Response) -> None:
        body = whole.body
        if body.get("store") is not False:
            output = json.loads(self._dialect.reply(response).turn)
            self._responses[response_id] = [*self._input(body), *output]
            self._items |= {item["id"]: item for item in output if "id" in item}

    def written_out(self, request: Request) -> Request | Breach:
        """`request` with all of its history in `input`, or the reference that leads nowhere."""
        body = request.body
        if not isinstance(body, dict):
            return request
        previous, given = body.pop(self._field, None), self._input(body)
        if previous is not None and str(previous) not in self._responses:
            return _unknown(self._field, previous)
        items = list(self._responses.get(str(previous), ()))
        for index, item in enumerate(given):
            kind, stored = dig(item, "type"), self._items.get(str(dig(item, "id")))
            if kind == "item_reference" and stored is None:
                return _unknown(f"input.{index}", dig(item, "id"))
            unsealed = kind == "reasoning" and not dig(item, "encrypted_content")
            items.append(stored if stored and (kind == "item_reference" or unsealed) else item)
        if items == given:
            return request
        return Request.of(request.path, request.headers, {**body, "input": items})

    def _input(self, body: dict[str, Any]) -> list[Any]:
        given = self._dialect.entries.listed(body.get("input"))
        return given if isinstance(given, list) else []


def _unknown(path: str, name: object) -> Breach:
    return Breach(Rule.UNKNOWN_REFERENCE, path, f"nothing is stored as {name!r}")
