"""The base of `Graph`: its server and its connection, both made when first needed."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Self

from ...records.connection import Connection
from ...records.errors import FramegraphError, UnknownName
from ...records.progress import Progress
from ...records.resource import Stored
from ...store.database import Answer, Database, ServerLost, Transaction
from ...store.server.java import Runtime
from ...store.server.managed import ManagedServer
from ...store.store import Store
from .settings import Settings


class Connecting:
    def __init__(self, settings: Settings, progress: Progress | None = None) -> None:
        self.settings = settings
        self.progress = progress or Progress()
        self._server = None if settings.own_server else ManagedServer(settings.home)
        self.started_server = False
        """Whether it was this object that started the managed server."""
        self._opened: Store | None = None
        self._opening = threading.RLock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Closes the connection. The server keeps running."""
        with self._opening:
            if self._opened:
                self._opened.database.close()
            self._opened = None

    def connection(self) -> Connection:
        """The address, user and password for any Neo4j client."""
        return self._store.database.connection

    def down(self) -> bool:
        """Stops the managed server, unless a command is writing. Returns whether it was running."""
        if not self._server:
            raise FramegraphError("This graph is on your own Neo4j, which framegraph does not start or stop.")
        if task := self._writer():
            raise FramegraphError(f"`{task}` is writing to the graph. Let it finish, or stop it first.")
        self.close()
        return self._server.stop()

    def contents(self) -> dict[str, Stored]:
        """The resources and computed results in the graph, by name."""
        return self._store.contents()

    def writing(self) -> str | None:
        """The command that is changing the graph now, if any. Queries wait until it is done."""
        return self._store.task()

    def generation(self) -> int:
        """A number that rises whenever framegraph changes the graph. It does not wait for a writer."""
        return self._store.state().generation

    def resource(self, name: str) -> Stored:
        """One resource, or an error that suggests what was meant."""
        resources = {one.name: one for one in self.contents().values() if one.resource}
        if name in resources:
            return resources[name]
        from ...loader.sources import catalogue

        if name in catalogue() and catalogue()[name].reader:
            raise FramegraphError(f"{name} is not in the graph. Run `framegraph add {name}`.")
        raise UnknownName.among("resource", name, resources)

    @property
    def _store(self) -> Store:
        with self._opening:
            if self._opened and self._server and (self._opened.database.lost or not self._server.process()):
                self.close()
            if not self._opened:
                self._opened = self._open()
            return self._opened

    def _read(self, work: Callable[[Transaction], Answer], seconds: float | None = None) -> Answer:
        return self._store.read(work, seconds)

    def _fetch(self, name: str) -> Path:
        """The file or folder of a source in the catalogue."""
        from ...loader.sources import catalogue, fetch

        return fetch(catalogue()[name], self.settings.data, self.settings.cache, self.progress)

    def _open(self) -> Store:
        if not self._server:
            assert self.settings.own_server
            return self._connect(self.settings.own_server)
        connection, started = self._server.start(self._runtime, self.progress)
        self.started_server |= started
        try:
            return self._connect(connection)
        except ServerLost:
            # After a full disk, the process lives on although its database has shut down.
            self._server.stop()
            return self._connect(self._server.start(self._runtime, self.progress)[0])

    def _connect(self, connection: Connection) -> Store:
        database = Database(connection)
        try:
            if not self._server:
                database.verify()
            return Store(database, self._notify)
        except BaseException:
            database.close()
            raise

    def _notify(self, message: str) -> None:
        self.progress.notice(message)

    def _runtime(self) -> Runtime:
        from ...loader.neo4j_runtime import fetch_jars, find_java

        return Runtime(find_java(self.settings.cache, self.progress), fetch_jars(self.settings.cache, self.progress))

    def _writer(self) -> str | None:
        if not (self._server and (connection := self._server.connection())):
            return None
        try:
            store = self._connect(connection)
        except FramegraphError:
            return None  # A server that we cannot use must still stop.
        try:
            return (store.state().task or "Another command") if store.has_writer() else None
        finally:
            store.database.close()
