"""Uploaded files, on disk for as long as they are read."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from streamlit.runtime.uploaded_file_manager import UploadedFile

from ...records.errors import FramegraphError, InputError


def file_name(upload: UploadedFile) -> str:
    """Without any folder, whichever slash it is written with."""
    return PureWindowsPath(upload.name).name.strip(". ") or "upload"


@contextmanager
def on_disk(uploads: Sequence[UploadedFile]) -> Iterator[Path]:
    """The one file, or a folder of them. An error names a file as the reader knows it, not by our folder."""
    names = [file_name(upload) for upload in uploads]
    if len({name.casefold() for name in names}) < len(names):
        raise FramegraphError("Two of the files have the same name. Rename one, or upload them as an archive.")
    with tempfile.TemporaryDirectory(prefix="framegraph-") as temporary:
        folder = Path(temporary)
        for name, upload in zip(names, uploads, strict=True):
            (folder / name).write_bytes(upload.getvalue())
        try:
            yield folder / names[0] if len(names) == 1 else folder
        except InputError as error:
            if not Path(error.file).is_relative_to(folder):
                raise
            inner = Path(error.file).relative_to(folder)
            raise InputError(inner if inner.name else "the upload", error.place, error.cause) from error
