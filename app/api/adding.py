"""Adding, listing and removing resources."""

import importlib
import re
from dataclasses import replace as with_fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...records.counts import listed_counts
from ...records.errors import FramegraphError, InputError, UnknownName
from ...records.resource import Resource
from ...records.table import Table
from ...store.rows.sentences import FrameKeys
from .garbage import collecting_garbage_rarely
from .querying import Querying
from .settings import PathLike

if TYPE_CHECKING:
    import pandas

    from .addition import Addition, Format, Plan

# In the order in which they are asked to recognise files.
FORMATS = ("framenet", "roles", "framebank", "corpus")


class Adding(Querying):
    def add(
        self,
        source: PathLike,
        *,
        name: str | None = None,
        language: str | None = None,
        reader: str | None = None,
        replace: bool = False,
        **options: Any,
    ) -> str:
        """Loads a catalogue name, file, folder or archive, and returns the resource's name.

        What was read and skipped is reported to `progress`. Adding the same thing again changes nothing.
        `options` go to the reader: a corpus takes `framenet="1.5"` and `frame_map=FILE`.
        """
        addition = self._addition(source, name, language, reader, options)
        file_format = _format_of(addition)
        for option in options.keys() - file_format.options:
            if options[option] is not None:
                raise FramegraphError(f"--{option.replace('_', '-')} does not apply to {source}.")
        plan = file_format.plan(self, addition)
        name = plan.resource.name
        if not re.fullmatch(r"[^\s\x00-\x1f](?:[^\x00-\x1f]{0,98}\S)?", name):
            raise FramegraphError(f"{name!r} cannot name a resource. Give a short name with --name.")
        with collecting_garbage_rarely(), self._store.change(f"add {name}") as change:
            old = change.before.get(name)
            resource = _unless_loaded(plan, old.resource if old else None, replace)
            if resource is None:
                self.progress.notice(f"{name} is already in the graph, unchanged.")
                return name
            report = plan.write(change, resource)
            for follower in _formats():
                if follower.follow:
                    follower.follow(self, change, name)
        self.progress.notice("\n  ".join([f"{'Replaced' if old else 'Added'} {name}.", *report]))
        return name

    def remove(self, name: str) -> None:
        """Takes a resource out, with what was computed from it. Refuses while another depends on it."""
        with self._store.change(f"remove {name}") as change:
            if name not in change.before:
                raise UnknownName.among("resource", name, change.before)
            change.remove(name, by_user=True)
        self.progress.notice(f"Removed {name}.")

    def status(self) -> "pandas.DataFrame":
        """The resources in the graph."""
        return self._dataframe(self.status_table())

    def status_table(self) -> Table:
        """As `status`, but as plain rows."""
        described = ("name", "kind", "language", "version", "origin", "sample", "licence")
        rows = [
            [*(getattr(one.resource, name) for name in described), listed_counts(one.summary)]
            for one in self.contents().values()
            if one.resource
        ]
        task = self.writing()
        notes = (f"`{task}` is under way.",) if task else () if rows else ("The graph is empty. Run `framegraph up`.",)
        return Table((*described, "contents"), rows, notes)

    def sources(self) -> Table:
        """The catalogue: what `add` knows by name."""
        from ...loader.sources import catalogue

        columns = ("name", "title", "language", "licence", "citation")
        return Table(columns, [[getattr(one, name) for name in columns] for one in catalogue().values() if one.reader])

    def _frame_keys(self) -> FrameKeys:
        rows = self.table("inventory-keys").rows
        elements = {(frame, name): key for frame, _, pairs in rows for name, key in reversed(pairs)}
        return FrameKeys({frame: key for frame, key, _ in rows}, elements)

    def _addition(
        self,
        source: PathLike,
        name: str | None,
        language: str | None,
        reader: str | None,
        options: dict[str, Any],
    ) -> "Addition":
        from ...loader.files import list_files
        from ...loader.sources import catalogue
        from .addition import Addition

        known = {one.name: one for one in catalogue().values() if one.reader}
        entry = known.get(source) if isinstance(source, str) else None
        path = self._fetch(entry.name) if entry else Path(source).expanduser().absolute()
        if not path.exists() and re.fullmatch(r"[\w-]+(\.\d+)?", str(source)):
            raise UnknownName.among("file, folder or catalogue name", str(source), known)
        given = {option: value for option, value in options.items() if value is not None}
        return Addition(
            path=path,
            files=list_files(path),
            source=entry,
            name=name,
            language=language and language.strip().lower(),
            reader=reader or (entry and entry.reader),
            options={**(entry.options if entry else {}), **given},
        )


def _formats() -> list["Format"]:
    modules = (importlib.import_module(f".formats.{name}", __package__) for name in FORMATS)
    return [module.FORMAT for module in modules]


def _format_of(addition: "Addition") -> "Format":
    readers = {reader: one for one in _formats() for reader in one.readers}
    if addition.reader:
        if addition.reader not in readers:
            raise FramegraphError(f"There is no reader {addition.reader!r}. There are {', '.join(readers)}.")
        return readers[addition.reader]
    if not addition.files:
        raise InputError(addition.path, None, "there are no files in it")
    for file_format in _formats():
        if file_format.recognises(addition.files):
            return file_format
    cause = f"its format is not recognised; name one with --reader ({', '.join(readers)})"
    raise InputError(addition.path, None, cause)


def _unless_loaded(plan: "Plan", old: Resource | None, replace: bool) -> Resource | None:
    from ...loader.files import content_digest

    stamp = plan.stamp()
    if old and old.stamp == stamp:
        return None
    digest = plan.signed(content_digest(plan.files))
    if old and old.digest == digest:
        return None
    if old and not replace:
        versions = (
            f" ({old.version}, and this is {plan.resource.version})" if old.version != plan.resource.version else ""
        )
        other = "a graph of its own with --home" if old.kind == "framenet" else "another --name"
        raise FramegraphError(
            f"The graph already holds a different {old.name}{versions}. Pass --replace, or give this one {other}."
        )
    if old and old.kind != plan.resource.kind:
        raise FramegraphError(
            f"{old.name} is a {old.kind}, and this is a {plan.resource.kind}. Give it another --name."
        )
    return with_fields(plan.resource, digest=digest, stamp=stamp)
