"""The GitHub Actions workflows that `conformance init` writes, and how they install this suite."""

import json
from base64 import urlsafe_b64encode
from collections.abc import Iterable, Mapping
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from conformance.dialects.wire import dig, parse_json
from conformance.files.writing import writing

_NAME = "route-conformance"
_PACKAGE = Path(__file__).parents[1]
_TEMPLATES = Path(__file__).parent / "templates"


def workflows(
    variables: Iterable[str], requirement: str, agents: Mapping[str, str], signs: bool
) -> dict[str, str]:
    """By file name. Only the recording job is given the environment `variables`, as secrets.

    `agents` gives the npm package of each shipped agent. A route that `signs` needs botocore.
    """
    installs = (
        f"              {name}) try npm install -g {pin} ;;" for name, pin in agents.items()
    )
    cases = "\n".join(installs)
    secrets = "".join(f"          {name}: ${{{{ secrets.{name} }}}}\n" for name in variables)
    return {
        path.name: path.read_text(encoding="utf-8")
        .replace("@SECRETS@\n", secrets and f"        env:\n{secrets}")
        .replace("@EXTRAS@\n", f'      - run: pip install "{_NAME}[bedrock]"\n' * signs)
        .replace("@AGENTS@", cases)
        .replace("@REQUIREMENT@", json.dumps(requirement))
        for path in sorted(_TEMPLATES.glob("route-*.yml"))
    }


def public_requirement() -> str | None:
    """What pip needs to fetch this same release. None if it came from somewhere CI cannot reach.

    On an index the bare name could be anyone's package, so it is used only if this copy had it.
    """
    installed = distribution(_NAME)
    origin = parse_json(installed.read_text("direct_url.json") or "")
    if origin is None:
        return f"{_NAME}=={installed.version}"
    url, commit = urlsplit(origin["url"]), dig(origin, "vcs_info", "commit_id")
    if url.scheme == "https" and not url.username and not url.query:
        return f"{_NAME} @ " + (f"git+{url.geturl()}@{commit}" if commit else url.geturl())
    return None


def wheel_name() -> str:
    return f"{_stem()}-py3-none-any.whl"


def write_wheel(path: Path) -> None:
    """Packs the installed files again. A build tool could not: the sources may be gone."""
    installed, about = distribution(_NAME), f"{_stem()}.dist-info"
    files = {
        file.relative_to(_PACKAGE.parent).as_posix(): file.read_bytes()
        for file in sorted(_PACKAGE.rglob("*"))
        if file.is_file()
        and not {"__pycache__", "node_modules"} & {*file.relative_to(_PACKAGE).parts}
    }
    for name in ("METADATA", "WHEEL", "entry_points.txt", "licenses/LICENSE"):
        files[f"{about}/{name}"] = (installed.read_text(name) or "").encode()
    record = (f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items())
    files[f"{about}/RECORD"] = "".join([*record, f"{about}/RECORD,,\n"]).encode()
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with ZipFile(path, "w") as wheel:
            for name, data in files.items():
                wheel.writestr(ZipInfo(name), data, ZIP_DEFLATED)


def _stem() -> str:
    return f"route_conformance-{distribution(_NAME).version}"


def _digest(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).decode().rstrip("=")
