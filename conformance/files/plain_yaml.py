"""Reads the YAML that we wrote ourselves, in one pass. A replay spends its time here."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, cast

import yaml

from conformance.core.errors import UsageError
from conformance.files.documents import load, read_bytes


def load_strings(path: Path) -> Any:
    """Mappings, lists and strings. Numbers stay text, and aliases and tags are refused."""
    items: list[Any] = []  # of the collection that is open; a mapping's keys and values by turns
    outer: list[list[Any]] = []
    try:
        for event in cast(Iterable[Any], yaml.parse(read_bytes(path), yaml.CBaseLoader)):
            kind: object = type(event)
            if kind is yaml.AliasEvent or getattr(event, "tag", None):
                raise UsageError(f"{path}: has an alias or a tag.")
            if kind is yaml.ScalarEvent:
                items.append(event.value)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                outer.append(items)
                items = []
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                closed, items = items, outer.pop()
                is_list = kind is yaml.SequenceEndEvent
                items.append(
                    closed if is_list else dict(zip(closed[::2], closed[1::2], strict=True))
                )
    except (yaml.YAMLError, TypeError):
        load(path)  # the full reader raises an error that names the cause
        raise UsageError(f"{path}: not valid YAML.") from None
    return items[0] if items else None
