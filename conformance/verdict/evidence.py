"""Where a run's answers came from."""

from dataclasses import dataclass
from datetime import UTC, datetime


@dataclass(frozen=True)
class Evidence:
    """Where answers came from, and when."""

    recorded_at: datetime
    stand_in: str | None = None
    traced: bool = False  # a real gateway, in front of the reference provider
    replayed: bool = False
    format: int | None = None  # of the recording that is replayed

    @property
    def source(self) -> str:
        return "stand-in" if self.stand_in else "endpoint"

    @property
    def timestamp(self) -> str:
        return self.recorded_at.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")

    @property
    def age_days(self) -> float:
        return (datetime.now(UTC) - self.recorded_at).total_seconds() / 86_400

    @property
    def is_misdated(self) -> bool:
        """Its date is further in the future than a clock in the wrong time zone explains."""
        return self.age_days < -1

    def is_older_than(self, days: float) -> bool:
        """Evidence that is misdated may be of any age."""
        return self.age_days > days or self.is_misdated

    @property
    def origin(self) -> str:
        if self.stand_in:
            return f"the {self.stand_in} stand-in, not the endpoint"
        if self.traced:
            return "the gateway, with the reference provider as its upstream"
        return "the endpoint"

    def __str__(self) -> str:
        days = max(0, int(self.age_days))
        age = {0: "under a day", 1: "1 day"}.get(days, f"{days} days")
        age = "which is in the future" if self.is_misdated else f"{age} old"
        when = f"recorded {self.timestamp[:10]}, {age}" if self.replayed else "live"
        return f"{self.origin} ({when})"
