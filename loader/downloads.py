"""Checked downloads into the cache. A folder there is whole or absent."""

import shutil
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from filelock import FileLock

from ..records.errors import Unavailable
from ..records.progress import Progress
from ..records.source import Download

CONNECT_SECONDS = 5
STALL_SECONDS = 30
PARALLEL_DOWNLOADS = 8


def build_once(target: Path, build: Callable[[Path], object]) -> Path:
    """Has `build` fill a scratch folder, which then becomes `target`, unless that exists already."""
    if target.exists():
        return target
    target.parent.mkdir(parents=True, exist_ok=True)
    scratch = target.with_name(target.name + ".partial")
    with FileLock(target.with_name(target.name + ".lock")):
        if not target.exists():
            shutil.rmtree(scratch, ignore_errors=True)  # Left by a command that was killed.
            scratch.mkdir()
            try:
                build(scratch)
                scratch.rename(target)
            finally:
                shutil.rmtree(scratch, ignore_errors=True)
    return target


def download_all(downloads: Sequence[Download], target: Path, title: str, progress: Progress) -> Path:
    def build(folder: Path) -> None:
        progress.notice(f"Downloading {title}.")
        if len(downloads) == 1:
            download_file(downloads[0], folder, show_bytes=True)
            return
        with ThreadPoolExecutor(PARALLEL_DOWNLOADS) as pool:
            done = pool.map(lambda download: download_file(download, folder), downloads)
            list(progress.track(done, f"Downloading {title}", len(downloads)))

    return build_once(target, build)


def file_name(download: Download) -> str:
    return download.name or unquote(urlsplit(download.url).path.rpartition("/")[2])


def download_file(download: Download, folder: Path, *, show_bytes: bool = False) -> Path:
    import pooch
    import requests

    pooch.get_logger().setLevel("ERROR")
    downloader: Any = pooch.HTTPDownloader(
        progressbar=show_bytes and sys.stderr.isatty(),
        chunk_size=1 << 16,
        timeout=(CONNECT_SECONDS, STALL_SECONDS),
    )
    host, path = urlsplit(download.url).hostname, folder / file_name(download)
    try:
        pooch.retrieve(download.url, download.checksum, path.name, path.parent, downloader=downloader)
    except requests.HTTPError as error:
        status = getattr(error.response, "status_code", "an error")
        raise Unavailable(f"{host} answered {status} for {path.name}.") from error
    except requests.RequestException as error:
        raise Unavailable(f"{host} cannot be reached, or broke off while sending {path.name}.") from error
    except ValueError as error:
        raise Unavailable(f"{path.name} from {host} does not match its checksum, and was discarded.") from error
    return path
