"""Reads the JSON Schemas of tools. Recursive, deep, huge and malformed schemas are all safe."""

from conformance.core.schemas.arguments import arguments_for
from conformance.core.schemas.features import Feature, features_used, keywords

__all__ = ["Feature", "arguments_for", "features_used", "keywords"]
