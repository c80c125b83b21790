"""Backups and disk space."""

import gzip
import json
import os
import shutil
import zlib
from contextlib import suppress
from itertools import count
from pathlib import Path

from ...records.errors import InputError
from ...records.table import Table
from ...store import backup
from .connecting import Connecting
from .output_files import writing_whole
from .settings import PathLike

MAX_BACKUP_LINE = 64 * 1024**2


class Upkeep(Connecting):
    def backup(self, file: PathLike, *, replace: bool = False) -> None:
        """Saves every node, relationship, index and constraint, the researcher's own included."""
        with writing_whole(file, replace=replace) as draft, gzip.open(draft, "wt", 1, "ascii") as lines:
            for item in self.progress.track(backup.dump(self._store), "Backing up"):
                lines.write(json.dumps(item, separators=(",", ":")) + "\n")
        self.progress.notice(f"Saved the graph in {file}.")

    def restore(self, file: PathLike) -> None:
        """Fills an empty graph from a backup, whole or not at all."""
        with gzip.open(Path(file).expanduser(), "rb") as stream:
            lines, numbers = iter(lambda: stream.readline(MAX_BACKUP_LINE), b""), count(1)
            items = (
                json.loads(line) for line, _ in zip(self.progress.track(lines, "Restoring"), numbers, strict=False)
            )
            try:
                backup.restore(self._store, items)
            except (
                gzip.BadGzipFile,
                zlib.error,
                EOFError,
                ValueError,
                TypeError,
                LookupError,
                RecursionError,
            ) as error:
                cause = "it is not a framegraph backup, or it is damaged or cut short"
                raise InputError(file, f"line {next(numbers)} or before", cause) from error
        self.progress.notice(f"Restored the graph from {file}.")

    def speed_up_starts(self) -> None:
        """Archives the managed server's classes in the cache, once. `up` does this while it serves the dashboard."""
        from ...loader.downloads import build_once

        if not (self._server and self._server.class_list.exists()):
            return
        runtime, class_list = self._runtime(), self._server.class_list

        def build(folder: Path) -> None:
            for outdated in folder.parent.glob("*/"):
                if outdated != folder:
                    shutil.rmtree(outdated, ignore_errors=True)
            runtime.write_archive(class_list, folder)

        build_once(runtime.archive_folder, build)

    def disk_usage(self) -> Table:
        """Where the disk space goes. What is not the graph can be deleted, and is fetched or computed again."""
        from ...loader import hub
        from ...loader.sources import catalogue

        home, cache = self.settings.home, self.settings.cache
        places = [("graph", folder) for folder in (*home.glob("neo4j/data/*"), home / "neo4j" / "logs")]
        for folder in cache.glob("*"):
            places += [
                ("cache", one) for one in (folder.iterdir() if folder.name in ("conda", "sources") else [folder])
            ]
        places += [("models", folder) for folder in hub.model_folders(catalogue().values())]
        sizes = [[part, str(folder), round(_size(folder) / 1e6)] for part, folder in places if folder.is_dir()]
        return Table(("part", "folder", "megabytes"), sorted((row for row in sizes if row[2]), key=lambda row: -row[2]))


def _size(folder: PathLike) -> int:
    total = 0
    with suppress(FileNotFoundError), os.scandir(folder) as entries:  # The server deletes files as it runs.
        for entry in entries:
            total += _size(entry) if entry.is_dir(follow_symlinks=False) else entry.stat(follow_symlinks=False).st_size
    return total
