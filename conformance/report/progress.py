"""A progress bar, shown only on a terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from conformance.report.wording import plain
from conformance.runner.gate import Watch


@contextmanager
def progress(title: str, total: int | None, max_failures: int = 0) -> Iterator[Watch]:
    def warn(text: str) -> None:
        print(plain(text), file=sys.stderr, flush=True)

    if not sys.stderr.isatty():
        yield Watch(warn=warn, max_failures=max_failures)
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(escape(title), total=total)

        def say(text: str) -> None:
            bar.update(task, description=escape(f"{title}: {text}" if text else title))

        yield Watch(lambda: bar.advance(task), say, warn, max_failures)
