"""Long work in a thread of its own, so that it goes on when the reader turns to another page."""

import logging
import threading
from collections.abc import Callable, Iterable, Iterator

from ...records.errors import FramegraphError
from ...records.progress import Item
from . import answers


class Job(answers.Collected):
    """`work` returns the address at which its outcome can be seen, if there is one."""

    def __init__(self, work: Callable[[], str | None]) -> None:
        super().__init__()
        self.step: str | None = None
        self.share: float | None = None
        self.error: str | None = None
        self.outcome: str | None = None
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def track(self, items: Iterable[Item], description: str, total: int | None = None) -> Iterator[Item]:
        for done, item in enumerate(items):
            self.step, self.share = description, done / total if total else None
            yield item
        self.step = self.share = None

    def _run(self, work: Callable[[], str | None]) -> None:
        try:
            with answers.reporting_to(self):
                self.outcome = work()
        except FramegraphError as error:
            self.error = str(error)
        except Exception as error:
            logging.getLogger(__name__).exception("A job failed")
            self.error = f"This failed unexpectedly ({error!r}). The terminal of `framegraph up` has the details."
