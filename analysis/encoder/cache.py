"""Vectors on disk, by a digest of what was encoded. SQLite keeps them whole under several processes and kills."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from ...records.errors import FramegraphError

_KEYS_PER_QUERY = 500


class VectorCache:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def get(self, keys: Sequence[bytes]) -> Iterator[tuple[bytes, bytes]]:
        for start in range(0, len(keys), _KEYS_PER_QUERY):
            some = keys[start : start + _KEYS_PER_QUERY]
            query = f"SELECT key, vector FROM vectors WHERE key IN ({','.join('?' * len(some))})"
            yield from self._connection.execute(query, some).fetchall()

    def put(self, entries: Iterable[tuple[bytes, bytes]]) -> None:
        with self._connection:
            self._connection.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", entries)


@contextmanager
def open_cache(file: Path) -> Iterator[VectorCache]:
    file.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(file, timeout=120)) as connection:
            connection.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB NOT NULL)")
            yield VectorCache(connection)
    except sqlite3.DatabaseError as error:
        raise FramegraphError(f"The cache of vectors cannot be used ({error}). It is safe to delete {file}.") from error
