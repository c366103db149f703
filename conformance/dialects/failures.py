"""Names the likely cause of an error reply, and what to do about it.

The cause is a hint. Whether a route refuses a request is decided by asking it again.
"""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from conformance.core.causes import Cause
from conformance.dialects.reply import Failure
from conformance.dialects.wire import dig, parse_json

MESSAGE_LENGTH = 600
_LENGTH_READ = 20_000

ADVICE: Mapping[Cause, str] = {
    Cause.AUTH: "Check that the key is right, has not expired, and may use this model.",
    Cause.CREDIT: "Add credit or raise the account's quota, then try again.",
    Cause.RATE_LIMIT: "Wait for the rate limit to reset. If it lasts, the quota may be 0.",
    Cause.CONTEXT: "Set `limits.context_tokens` to what the route can take.",
    Cause.UNKNOWN_MODEL: "Correct the model id or the base URL.",
    Cause.OUTAGE: "Check the base URL and the network, or try again later.",
    Cause.OUTPUT_LIMIT: "Set `output_cap.tokens` to a number that the model accepts, such as 1024.",
    Cause.CONTENT_POLICY: "Try again, and if it repeats, relax the provider's content filter.",
}


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


_CAP = r"max_?(completion_?|output_?|new_?)?tokens"
_SPENT = (
    r"(exceed|exhaust|reach|deplet|insufficient|not enough|too low|used (up|all)|\bhit\b|crossed)"
)
_FUNDS = (
    r"\b((?<!thinking )budget|balance|credits?|funds|billing|spend(ing)?"
    r"|(daily|weekly|monthly) \w{0,9} ?limit)\b"
)

# In each table the first match wins. None stands for a refusal of the request itself.
# These codes mean one thing only. They are also looked for in the message, where gateways put them.
_EXACT_CODES: Mapping[Cause | None, re.Pattern[str]] = {
    Cause.CREDIT: _any_of(
        r"insufficient_?(user_?)?(balance|quota|credit|funds)|credit_balance_|ServiceQuotaExceeded",
        r"billing_(error|hard_limit|not_active)|(budget|spend_limit)_?(exceeded|reached)",
        r"exceeded_current_quota|usage_limit_reached|(Requests|Tokens)\w{0,20}PerDay|\bArrearage",
    ),
    Cause.CONTEXT: _any_of(
        r"context_?(length|window)_?exceeded|exceed_context_size|request_too_large"
    ),
    Cause.CONTENT_POLICY: _any_of(
        r"\bcontent_filter(ed)?\b|(content|ResponsibleAI)_?policy_?violation",
        r"data_?inspection_?failed|moderation_blocked|PROHIBITED_CONTENT|guardrail_intervened",
    ),
    Cause.UNKNOWN_MODEL: _any_of(r"model_?not_?found|DeploymentNotFound|ResourceNotFoundException"),
    Cause.AUTH: _any_of(r"invalid_api_key|API_KEY_INVALID|(UnrecognizedClient|ExpiredToken)Exc"),
    Cause.RATE_LIMIT: _any_of(
        r"(Requests|Tokens)\w{0,20}PerMinute|prediction_requests_per_base_model"
    ),
}
_WORDS: Mapping[Cause | None, re.Pattern[str]] = {
    Cause.RATE_LIMIT: _any_of(
        r"per[ _-](min(ute)?|second)(\b|_)|(requests|tokens)/(min|sec)|\b([RT]PM|QPS)\b",
        r"too many (requests|tokens, please wait)|(token|call) rate limit",
        r"resource has been exhausted|\bconcurren(cy|t requests)|频繁|并发|限流",
    ),
    Cause.CREDIT: _any_of(
        rf"{_FUNDS}.{{0,40}}{_SPENT}|{_SPENT}.{{0,40}}{_FUNDS}",
        r"(out of|no|more|purchase|buy|add) (\w{1,12} )?(credits?|funds|usage|quota)\b",
        rf"\b(usage|key) limits?\b|\bquota\b.{{0,30}}{_SPENT}|{_SPENT}.{{0,20}} quota",
        r"per[ _-](day|month)|payment (is )?required|enable billing|\btop.up\b|recharge",
        r"\barrears\b|余额|欠费|充值|额度",
    ),
    Cause.CONTEXT: _any_of(
        r"\bcontext[ -](length|window|limit|size)",
        r"(prompt|input|conversation) (is )?too (long|large)",
        r"(input|prompt) (token count|tokens|length).{0,40}(exceed|should be)",
        r"maximum (prompt|model|input|sequence) length",
        r"(reduce|shorten) the (length|prompt)|(entity|payload|body) too large|model token limit",
        r"too many (input )?tokens|上下文|超长",
    ),
    Cause.OUTPUT_LIMIT: _any_of(
        r"output (token )?limit",
        rf"{_CAP}.{{0,60}}(reached|at least|greater|minimum|too (small|low|large)|>|at most)",
        rf"(higher|increase|raise|range of) \W?{_CAP}",
    ),
    Cause.CONTENT_POLICY: _any_of(
        r"\b(content|safety|usage) (\w{1,12} )?(polic(y|ies)|filter|moderation|risk|system)",
        r"\bflagged\b|(inappropriate|unsafe|sensitive|harmful) content|敏感|不安全",
    ),
    Cause.AUTH: _any_of(
        r"(invalid|incorrect|missing|expired|revoked|\bno) (x-)?(api.?key|(access|bearer) token)",
        r"(api.?key|token|credentials?) (is |has )?(invalid|not valid|expired|revoked)",
        r"authentication (fail|required)|\bunauthori[sz]ed\b|invalid credentials",
    ),
    None: _any_of(
        r"(invalid|unrecognized|unsupported|json) schema|schema (conversion|missing|validation)",
        r"support.{0,30}\b(tools?|function)\b|\btool[ _](call[ _]id|use[ _]id)|thought_signature",
        r"\b(jinja|chat template)|roles must alternate|(parse|compile) (the )?grammar",
        r"tool_addition|tool_removal|additional_tools|configuration_update|defer_loading",
    ),
    Cause.UNKNOWN_MODEL: _any_of(
        r"(unknown|invalid|no such|unsupported) model\b|valid model ID|supported API model names",
        r"\bmodel\b[^,;]{0,60}(not exist|not found)|No endpoints found|模型不存在",
    ),
}
# Each of these covers several causes: `rate_limit_error` and `permission_error` also come with
# an empty balance. So they count only when the words above say nothing.
_BROAD_CODES: Mapping[Cause | None, re.Pattern[str]] = {
    Cause.AUTH: _any_of(
        r"auth(entication)?_?error|permission_?(error|denied)|UNAUTHENTICATED|AccessDenied"
    ),
    Cause.RATE_LIMIT: _any_of(
        r"\brate_?limit_?(error|exceeded|reached|ed)|\brate[ -]limit|\bthrottl|RESOURCE_EXHAUSTED"
    ),
    Cause.OUTAGE: _any_of(
        r"\boverloaded|Service ?Unavailable|ModelNotReady|insufficient_system_resource",
        r"temporarily unavailable|try again later|no healthy upstream",
    ),
}
# A gateway may pass a refusal on under a status of its own.
_PASSED_ON_REFUSAL = _any_of(
    r"invalid_request|Input tag|unknown variant|Bad.?Request|ValidationException",
    r"INVALID_ARGUMENT|(status|code|http|returned|error)\W{1,4}(400|422)\b",
)
_STATUSES = {
    400: None,
    401: Cause.AUTH,
    402: Cause.CREDIT,
    403: Cause.AUTH,
    404: Cause.UNKNOWN_MODEL,
    413: Cause.CONTEXT,
    422: None,
    429: Cause.RATE_LIMIT,
}
# `"code": "x"`, also inside a JSON string or as Python prints it.
_CODE = re.compile(r"""\b(?:type|code|status|reason|quotaId)\\{0,8}["']: ?\\{0,8}["']([\w.-]+)""")
# A name that is quoted comes from the request. Fields of the protocol itself are worth keeping.
_QUOTED_NAME = re.compile(
    rf"""["'`](?!{_CAP}|tool_(addition|removal)|additional_tools|configuration_update|defer_loading)"""
    r"""[\w.-]{1,200}\\{0,8}["'`]"""
)
_PAGE = re.compile(r"\s*+<(!doctype|html|head|body|h1|\?xml)", re.IGNORECASE)


def classify(
    status: int, body: str, headers: Mapping[str, str], names: Iterable[str] = ()
) -> Failure:
    """`body` is an error response, or the error found inside a 200.

    `names` are the request's tools. An error may echo one, such as `get_rate_limit`, and that says
    nothing about the cause. Nor does any other name in quotes.
    """
    document = parse_json(body)
    message = _message(document) or body.strip() or "(no body)"
    inner_status = str(dig(document, "error", "code"))
    meant = (
        int(inner_status) if status == 200 and re.fullmatch(r"[45]\d\d", inner_status) else status
    )
    codes = " ".join([headers.get("x-amzn-errortype", ""), *_CODE.findall(body[:_LENGTH_READ])])
    words = _without_names(" ".join(message[:_LENGTH_READ].split()), names)
    cause = _page_cause(status) if _PAGE.match(body) else _cause(meant, codes, words)
    return Failure(status, message[:MESSAGE_LENGTH], cause)


def is_slip(body: str) -> bool:
    """Groq checks the model's call, and answers with an error if it is unusable."""
    return "tool_use_failed" in _CODE.findall(body[-_LENGTH_READ:])


def _cause(status: int, codes: str, words: str) -> Cause | None:
    if status == 402:
        return Cause.CREDIT
    lookups = [(_EXACT_CODES, codes), (_EXACT_CODES, words), (_WORDS, words)]
    if status != 429:  # that status says more than a broad code
        lookups += [(_BROAD_CODES, codes), (_BROAD_CODES, words)]
    for table, text in lookups:
        for cause, pattern in table.items():
            if pattern.search(text):
                return cause
    # With a real status, codes are left out: DeepSeek's is always `invalid_request_error`.
    told = f"{words} {codes}" if status == 200 else words
    if (status in (200, 429) or status >= 500) and _PASSED_ON_REFUSAL.search(told):
        return None
    return _STATUSES.get(status, Cause.OUTAGE)


def _page_cause(status: int) -> Cause:
    """An HTML page comes from a proxy or a web server, so its words say nothing of the model."""
    return {413: Cause.CONTEXT, 429: Cause.RATE_LIMIT}.get(status, Cause.OUTAGE)


def _without_names(text: str, names: Iterable[str]) -> str:
    for name in sorted({name for name in names if name and name in text}, key=len, reverse=True):
        text = re.sub(rf"(?<![\w-]){re.escape(name)}(?![\w-])", "_", text)
    codes = _CODE.findall(text)  # these are quoted too, in an error that a gateway has folded in
    return " ".join([_QUOTED_NAME.sub("_", text), *codes])


def _message(document: Any) -> str:
    """The message in any known envelope, with the upstream error that a gateway has folded in."""
    document = dig(document, 0) or document  # Google wraps streamed errors in a list
    paths = [("error", "message"), ("error",), ("message",), ("detail",)]
    found = next(filter(None, (dig(document, *path) for path in paths)), "")
    message = found if isinstance(found, str) else json.dumps(found)
    raw = dig(document, "error", "metadata", "raw")
    return f"{message}: {raw}" if raw else message
