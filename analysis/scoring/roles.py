"""FrameBank's roles as an inventory: confusions are graded by repulsion and the role graph."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from ...records.roles import ROOT, RoleGraph
from .calibration import Calibration
from .grades import Evidence, Limits, grade
from .inventory import Inventory, Judgement, Role

PathRows = Sequence[Mapping[str, Any]]


class RoleInventory(Inventory):
    title = "FrameBank's roles"

    def __init__(
        self,
        graph: RoleGraph,
        depth: int | None,
        find_paths: Callable[[set[str], set[str]], PathRows],
        calibrate: Callable[[], Calibration],
    ) -> None:
        """`find_paths` gives the rows of `role-path`. Neither function is called unless there is a confusion."""
        super().__init__()
        self._graph, self._depth = graph, depth
        self._find_paths, self._calibrate = find_paths, calibrate
        self._names = {role.name for role in graph.roles}
        self._paths: dict[tuple[str, str], Mapping[str, Any]] = {}
        self._calibration: Calibration | None = None

    def names(self) -> list[str]:
        return [name for role in self._graph.roles for name in role.names]

    def knows(self, role: Role) -> bool:
        return role.name in self._names

    def prepare(self, pairs: Collection[tuple[Role, Role]]) -> None:
        known = [(one.name, other.name) for one, other in pairs if self.knows(one) and self.knows(other)]
        if not known:
            return
        for row in self._find_paths({one for one, _ in known}, {other for _, other in known}):
            self._paths.setdefault((row["roles"][0], row["roles"][-1]), row)
        self._calibration = self._calibrate()
        self.notes.append(self._calibration.note)
        if guessed := sum(self._paths[pair]["origin"] == "model-labelled" for pair in known):
            self.notes.append(
                f"The paths of {guessed:,} of {len(known):,} confused pairs use model-labelled edges (*)."
            )

    def judge(self, predicted: Role, gold: Role) -> Judgement:
        if not (self._calibration and (row := self._paths.get((predicted.name, gold.name)))):
            return super().judge(predicted, gold)
        repulsion = self._calibration.evidence(predicted.name, gold.name)
        evidence = Evidence(repulsion, row["length"], row["domain_match"], ROOT in row["roles"])
        measured = self._calibration.repulsions.get(frozenset((predicted.name, gold.name)))
        return Judgement(
            grade(evidence, Limits(self._calibration.limit or 0)),
            "graph alone" if repulsion is None else "repulsion and graph",
            measured.value if measured else None,
            row["length"],
            row["same_domain"],
            row["path"],
            tuple(row["roles"]),
            tuple(re.findall(r"[↑↓↔]\*?", row["path"])),
        )

    def _role(self, name: str, frame: str) -> Role:
        if not (readings := self._graph.readings(name)):
            return Role(super()._role(name, "").name)
        if len(readings) > 1 and (remark := self._graph.remarks(name)[0]) not in self.notes:
            self.notes.append(remark)
        return Role(self._graph.collapse(readings[0].name, self._depth))
