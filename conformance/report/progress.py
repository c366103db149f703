"""A progress bar, shown only on a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from conformance.report.wording import plain
from conformance.runner.gate import Progress

_STEP = 2**20


@contextmanager
def progress(title: str, total: int | None, max_failures: int = 0) -> Iterator[Progress]:
    def warn(text: str) -> None:
        print(plain(text), file=sys.stderr, flush=True)

    if not sys.stderr.isatty():
        yield Progress(warn=warn, max_failures=max_failures)
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress as Bar

    with Bar(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(escape(title), total=total)

        def say(text: str) -> None:
            bar.update(task, description=escape(f"{title}: {text}" if text else title))

        yield Progress(lambda: bar.advance(task), say, warn, max_failures)


@contextmanager
def reading(size: int | None) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each number of bytes that has been read."""
    with progress("Reading", size and size // _STEP + 1) as watch:
        read = 0

        def advance(more: int) -> None:
            nonlocal read
            steps, read = divmod(read + more, _STEP)
            for _ in range(steps):
                watch.done()

        yield advance
