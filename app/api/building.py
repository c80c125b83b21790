"""The starter set."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import monotonic

from ...records.errors import FramegraphError, Unavailable
from ...records.progress import Item, Progress
from ...records.vectors import comparison_name, embedding_name
from ...store.database import ServerLost
from .comparison.comparing import Comparing

GERMAN = ("any-language-frames-de", "sample-de")
RUSSIAN = ("framebank", "sample-ru")


class Building(Comparing):
    def build(self) -> None:
        """Adds what the graph lacks of the starter set, but never what the user removed.

        A source or model that cannot be had is reported, and the rest is built without it.
        """
        with self._publishing_progress():
            self.progress.notice("Checking the starter set.")
            # Pages wait while the graph is written. Embedding only reads for a minute, so FrameNet can be browsed then.
            if framenet := self._ensure("framenet"):
                self._ensure_similarity()
            if self._ensure("roles"):
                self._ensure(*RUSSIAN)
            if framenet and (german := self._ensure(*GERMAN)):
                self._ensure_comparison(german)

    def build_progress(self) -> str | None:
        """What `build` is doing now, in this process or another; None if it is not running."""
        from filelock import FileLock, Timeout

        with suppress(FileNotFoundError):
            text = self._progress_file.read_text(encoding="utf-8")
            try:
                with FileLock(self._progress_file.with_suffix(".lock"), timeout=0):
                    return None  # Left by a build that was killed.
            except Timeout:
                return text or "Building the graph."
        return None

    def _ensure_similarity(self) -> None:
        if not self._is_settled(embedding_name("framenet", "encoder")):
            with self._going_on_without("Similarity edges and the German comparison are missing"):
                self.embed("framenet")

    def _ensure_comparison(self, german: str) -> None:
        removed = self._store.state().removed or ()
        if embedding_name("framenet", "encoder") not in self.contents() or embedding_name(german, "encoder") in removed:
            return
        if not self._is_settled(comparison_name(german, "framenet", "encoder")):
            with self._going_on_without("The German comparison is missing"):
                self.compare(german)

    def _is_settled(self, result: str) -> bool:
        """What the user computed with other settings, or removed, stays so."""
        return result in self.contents() or result in (self._store.state().removed or ())

    def _ensure(self, name: str, sample: str | None = None) -> str | None:
        """The name of what stands in the graph for `name` afterwards."""
        removed = self._store.state().removed or ()
        if name in self.contents():
            return name
        if name not in removed:
            with self._going_on_without(f"{name} is missing"):
                self.add(name)
                if sample in self.contents():
                    self._remove_sample(sample)
                return name
            if sample and sample not in (*removed, *self.contents()):
                self.progress.notice(f"Loading {sample}, framegraph's own model-labelled sample, in its place.")
                self.add(sample)
        return sample if sample in self.contents() else None

    def _remove_sample(self, sample: str) -> None:
        try:
            with self._store.change(f"remove {sample}") as change:
                change.remove(sample)
            self.progress.notice(f"Removed {sample}, now that the real data is here.")
        except FramegraphError as reason:
            self.progress.notice(f"Kept {sample}: {reason}")

    @contextmanager
    def _going_on_without(self, what: str) -> Iterator[None]:
        try:
            yield
        except ServerLost:
            raise
        except Unavailable as reason:
            self.progress.notice(f"{what}: {reason}")

    @property
    def _progress_file(self) -> Path:
        return self.settings.home / "build.txt"

    @contextmanager
    def _publishing_progress(self) -> Iterator[None]:
        from filelock import FileLock

        self.settings.home.mkdir(parents=True, exist_ok=True)
        with FileLock(self._progress_file.with_suffix(".lock")):
            usual = self.progress
            self.progress = _PublishedProgress(usual, self._progress_file)
            try:
                self.connection()
                yield
            finally:
                self.progress = usual
                self._progress_file.unlink(missing_ok=True)


class _PublishedProgress(Progress):
    """Also keeps the latest line in a file, for the dashboard."""

    def __init__(self, usual: Progress, file: Path) -> None:
        self._usual, self._file = usual, file
        self._publish("Starting Neo4j.")

    def notice(self, message: str) -> None:
        self._usual.notice(message)
        self._publish(message.partition("\n")[0])

    def track(self, items: Iterable[Item], description: str, total: int | None = None) -> Iterator[Item]:
        due = 0.0
        for done, item in enumerate(self._usual.track(items, description, total)):
            if monotonic() > due:
                due = monotonic() + 0.5
                self._publish(f"{description}: {done / total:.0%}" if total else description)
            yield item

    def _publish(self, line: str) -> None:
        self._file.write_text(line, encoding="utf-8")
