import gc
import os
import signal
from functools import cache, lru_cache

import pytest

pytest_plugins = ["pytester"]

# No AWS client, in this process or a child, looks for a metadata service or a real credential.
for _name in [name for name in os.environ if name.startswith("AWS_")]:
    del os.environ[_name]
os.environ["AWS_EC2_METADATA_DISABLED"] = "true"
os.environ |= dict.fromkeys(["AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE"], os.devnull)

# pytest prints more in CI. The runs that tests start do so here too, so both see the same.
os.environ["CI"] = "true"

# A shell starts a background job with Ctrl-C ignored, and child processes inherit that. The tests
# that interrupt a child would then wait for ever.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_configure(config):
    if config.getoption("--route", None):  # `make run` loads this file too, and needs none of it
        return
    from hypothesis import settings
    from socketless import serving_a_run

    from conformance.dialects import DIALECTS, MESSAGES
    from conformance.runner import connection, plan

    settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
    settings.load_profile("seeded")
    # Hundreds of tests run a route with the same seed. Other tests show that this repeats.
    plan.generate = cache(plan.generate)
    # So they send the same requests, too, and reading one is pure.
    for dialect in (*DIALECTS.values(), MESSAGES.inline):
        object.__setattr__(dialect, "read", lru_cache(maxsize=2048)(dialect.read))
    connection.serving = serving_a_run
    # Or each child process, in its own folder, would scan the whole package for constants again.
    os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = str(config.rootpath / ".hypothesis")


def pytest_collection_finish():
    """Garbage collection would spend a tenth of the run rescanning the imported SDKs."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _no_real_environment(monkeypatch):
    for name in ("DEEPSEEK_API_KEY", "GITHUB_STEP_SUMMARY"):
        monkeypatch.delenv(name, raising=False)
