"""AWS's SigV4, through botocore, for a route that has no key."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from conformance.core.errors import UsageError
from conformance.routes.route import Route

_REGION_IN_HOST = re.compile(r"//[^/]*\.((?:[a-z]+-){2,3}\d+)\.(?:vpce\.)?(?:amazonaws\.|api\.aws)")
# What a job with no profile needs for signing. The last two may stay empty.
SIGNING_VARIABLES = (
    "AWS_ACCESS_KEY_ID",
    "AWS_SECRET_ACCESS_KEY",
    "AWS_SESSION_TOKEN",
    "AWS_REGION",
)


def is_signed(route: Route) -> bool:
    has_key = route.api_key_env or "authorization" in route.headers
    return bool(route.dialect.aws_service and not has_key)


def region_in(url: str) -> str | None:
    return found[1] if (found := _REGION_IN_HOST.search(url)) else None


@dataclass(frozen=True)
class Signer:
    """Its credentials stay the same for a whole run, so that all of them are known and scrubbed."""

    service: str
    region: str
    credentials: Any = field(repr=False)  # the access key, the secret key, and perhaps a token

    @classmethod
    def of(cls, route: Route, url: str) -> "Signer":
        """Raises UsageError. Credentials come from variables or a profile, as in any AWS SDK."""
        lacks = f"Route {route.name} has no api_key_env, so it signs with AWS credentials."
        try:
            from botocore.exceptions import BotoCoreError, ClientError
            from botocore.session import Session
        except ImportError:
            raise UsageError(f"{lacks} Install route-conformance[bedrock].") from None
        try:
            session = Session()
            # Unasked, a route that merely lacks its key must not call a metadata address.
            if os.getenv("AWS_EC2_METADATA_DISABLED", "").lower() != "false":
                session.get_component("credential_provider").remove("iam-role")
            found = session.get_credentials()
            credentials = found and found.get_frozen_credentials()
            region = (
                region_in(url) or os.getenv("AWS_REGION") or session.get_config_variable("region")
            )
        except (BotoCoreError, ClientError) as error:  # not quoted: it may hold a secret
            raise UsageError(f"{lacks} They cannot be read: {type(error).__name__}.") from None
        if not credentials:
            raise UsageError(f"{lacks} Set AWS_PROFILE, or AWS_ACCESS_KEY_ID and its secret key.")
        if not region:
            raise UsageError(f"{lacks} Its base_url names no region, so set AWS_REGION.")
        return cls(str(route.dialect.aws_service), region, credentials)

    def headers(self, url: str, content: bytes) -> Mapping[str, str]:
        from botocore.auth import SigV4Auth
        from botocore.awsrequest import AWSRequest

        request = AWSRequest("POST", url, data=content)
        SigV4Auth(self.credentials, self.service, self.region).add_auth(request)
        return {name.lower(): value for name, value in request.headers.items()}
