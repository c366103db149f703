"""One recorder for a route at a time."""

from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from conformance.core.errors import UsageError
from conformance.files.writing import scratch, writing
from conformance.routes.route import Route


@contextmanager
def recording_lock(route: Route) -> Iterator[None]:
    """Keeps other recorders away from this route."""
    folder = scratch(route.folder)
    lock = FileLock(folder / f"{route.name}.lock", timeout=0, thread_local=False)
    with writing(folder):
        try:
            lock.acquire()
        except Timeout:
            raise UsageError(f"Another process is recording {route.name}.") from None
    try:
        yield
    finally:
        lock.release()
