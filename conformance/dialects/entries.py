"""How the entries of a conversation are spelt, for code that edits a finished request."""

import json
from collections.abc import Collection, Iterable
from typing import Any

from conformance.core.tools import Json
from conformance.dialects.wire import objects


def text_or_parts(text: str, more: tuple[str, ...], kind: str = "text") -> str | list[Json]:
    return [{"type": kind, "text": each} for each in (text, *more)] if more else text


def text_parts(*texts: str) -> list[Json]:
    """For a dialect whose parts have no `type`. It takes no empty one."""
    return [{"text": text} for text in texts if text]


class Entries:
    """Entries with a `role` and a `content`. A dialect that spells them otherwise overrides."""

    can_respell = True  # a text may be a string, or a list of parts

    def listed(self, history: Any) -> Any:
        """The entries of a conversation that may also be written as the user's words alone."""
        return [self.message("user", history)] if history and isinstance(history, str) else history

    def message(self, role: str, text: str) -> Json:
        """Of the `user` or the `assistant`."""
        return {"role": role, "content": text}

    def speaker(self, entry: Json) -> object:
        """`user`, `assistant`, `tool` or anything else."""
        return entry.get("role")

    def calls(self, entry: Json) -> list[Json]:
        parts = objects(entry.get("tool_calls") or entry.get("content"))
        return [part for part in parts if part.get("type") in ("tool_use", "function")]

    def set_arguments(self, call: Json, arguments: Json) -> None:
        if "input" in call:
            call["input"] = arguments
        else:
            call.get("function", call)["arguments"] = json.dumps(arguments)

    def respelled(self, message: Json) -> Json:
        """The same words in another number of bytes: a list of one part, or the reverse."""
        text = message["content"]
        other = [{"type": "text", "text": text}] if isinstance(text, str) else text[0]["text"]
        return {**message, "content": other}

    def append(self, entry: Json, words: str) -> None:
        """Lengthens the entry's last text."""
        key = next(
            (key for key in ("text", "content", "output", "result") if entry.get(key)), "content"
        )
        if isinstance(entry.get(key), list):
            self.append(entry[key][-1], words)
        else:
            entry[key] = entry.get(key, "") + words


def joined(entries: Iterable[Json], key: str, roles: Collection[str]) -> list[Json]:
    """Neighbours that have the same one of `roles` become one entry, with their lists at `key`."""
    whole: list[Json] = []
    for entry in entries:
        if whole and entry["role"] == whole[-1]["role"] and entry["role"] in roles:
            whole[-1][key] += entry[key]
        else:
            whole.append(entry)
    return whole
