"""Why a probe could not be judged."""

from conformance.core.modes import Choice


class Cause(Choice):
    AUTH = "auth"
    CREDIT = "credit"
    RATE_LIMIT = "rate-limit"
    CONTEXT = "context"
    UNKNOWN_MODEL = "unknown-model"
    OUTAGE = "outage"
    OUTPUT_LIMIT = "output-limit"
    CONTENT_POLICY = "content-policy"
    BAD_BASELINE = "bad-baseline"
    BUDGET = "budget"
    NO_USAGE = "no-usage"
    NO_RECORDING = "no-recording"
    DAMAGED = "damaged"
    EXPIRED = "expired"
    NOT_RUN = "not-run"
    DRIVER = "driver"
    NOT_RECORDED = "not-recorded"
    STAND_IN = "stand-in"
    UNPROVEN = "unproven"


class Undecidable(Exception):
    """Neither a pass nor a finding."""

    def __init__(self, cause: Cause, detail: str) -> None:
        super().__init__(cause, detail)
        self.cause = cause
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.cause}: {self.detail}"
