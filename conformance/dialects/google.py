"""What Google's two dialects have in common."""

import base64
from typing import Any

from conformance.core.tools import Json
from conformance.dialects.wire import Response, error_response, string

VERSION = "/v1beta"
UNCHECKED = "skip_thought_signature_validator"  # signs a call that the model did not make
_STATUS_NAMES = {429: "RESOURCE_EXHAUSTED", 500: "INTERNAL", 503: "UNAVAILABLE"}


def write_signature(signature: str) -> str:
    return base64.b64encode(signature.encode()).decode()


def read_signature(written: Any) -> str:
    """A signature is bytes, in either Base64 alphabet. Ours hold text, and read as that text."""
    text = string(written).replace("+", "-").replace("/", "_").rstrip("=")
    try:
        return base64.urlsafe_b64decode(f"{text}==").decode("ascii")
    except ValueError:
        return text


def error(message: str) -> Json:
    return {"error": {"message": message}}


def refuse(body: Json, status: int) -> Response:
    code = 400 if status == 200 else status
    fields = {"code": code, **body["error"], "status": _STATUS_NAMES.get(code, "INVALID_ARGUMENT")}
    return error_response({"error": fields}, status)
