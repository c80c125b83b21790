"""The Java that runs the server, and the archive of Neo4j's classes with which it starts sooner."""

import hashlib
import os
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from .configuration import JAVA_OPTIONS

_ARCHIVE = "classes.jsa"
# Java refuses a list of classes with a longer line, although it writes one itself.
_LONGEST_LINE = 4000


@dataclass(frozen=True)
class Runtime:
    java: Path
    jars: Path
    main_class: str = "org.neo4j.server.CommunityEntryPoint"

    @property
    def archive_folder(self) -> Path:
        """An archive suits only the build of Java that made it."""
        java = self.java.resolve()
        digest = hashlib.sha256(ascii((java, java.stat().st_mtime_ns, self.jars)).encode()).hexdigest()
        return self.jars.with_name(f"{self.jars.name}-classes") / digest[:12]

    def server_command(self, class_list: Path) -> list[str]:
        """Without an archive, the server notes in `class_list` what one should hold."""
        archived = self.archive_folder.exists()
        classes = (
            f"SharedArchiveFile={self.archive_folder / _ARCHIVE}" if archived else f"DumpLoadedClassList={class_list}"
        )
        return [*self._command(f"-XX:{classes}"), self.main_class]

    def write_archive(self, class_list: Path, folder: Path) -> None:
        """Takes half a minute, at the lowest priority. Java starts as usual if the archive is missing or unfit."""
        whole_lines = class_list.read_bytes().split(b"\n")[:-1]
        listing = folder / "classes.txt"
        listing.write_bytes(b"".join(line + b"\n" for line in whole_lines if len(line) < _LONGEST_LINE))
        options = "-Xshare:dump", f"-XX:SharedClassListFile={listing}", f"-XX:SharedArchiveFile={folder / _ARCHIVE}"
        quiet = subprocess.DEVNULL
        with subprocess.Popen(self._command(*options), stdout=quiet, stderr=quiet, env=java_environment()) as dump:
            try:
                with suppress(psutil.Error):
                    psutil.Process(dump.pid).nice(psutil.IDLE_PRIORITY_CLASS if sys.platform == "win32" else 19)
                if dump.wait():
                    (folder / _ARCHIVE).unlink(missing_ok=True)
            finally:
                dump.kill()

    def _command(self, *options: str) -> list[str]:
        return [str(self.java), *JAVA_OPTIONS, *options, "-cp", str(self.jars / "*")]


def java_environment() -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("NEO4J_")}
    # Java on Linux reads file names by the locale, and under "C" loses every non-ASCII letter.
    return inherited | ({"LC_ALL": "C.UTF-8"} if sys.platform == "linux" else {})
