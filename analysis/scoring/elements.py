"""FrameNet's frame elements as an inventory: confusions are graded by the mappings of frame relations."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import pairwise

from .inventory import AVERAGE, BAD, GOOD, Inventory, Judgement, Pair, Path, Role, spelling_key

GOOD_STEPS = 2
AVERAGE_STEPS = 4

_Reached = dict[Role, tuple[int, Role | None]]


class ElementInventory(Inventory):
    """An element given without its frame stands for all elements of that name, and the nearest one counts."""

    title = "FrameNet's frame elements"

    def __init__(
        self,
        elements: Iterable[Role],
        mappings: Iterable[tuple[Role, str, Role]],
        exclusions: Iterable[tuple[Role, Role]],
    ) -> None:
        super().__init__()
        self._elements = set(elements)
        self._named: dict[str, list[Role]] = defaultdict(list)
        self._of_frame: dict[str, list[Role]] = defaultdict(list)
        for element in sorted(self._elements):
            self._named[element.name].append(element)
            self._of_frame[element.frame].append(element)
        self._folded = {(spelling_key(one.name), one.frame): one for one in sorted(self._elements)}
        self._spellings |= {
            spelling_key(name): name for name in sorted(self._named, key=lambda name: len(self._named[name]))
        }
        self._frame_spellings |= {spelling_key(frame): frame for frame in self._of_frame}
        self._links: dict[Role, dict[Role, str]] = defaultdict(dict)
        for child, relation, parent in sorted(mappings):
            self._links[child].setdefault(parent, f"-{relation}->")
            self._links[parent].setdefault(child, f"<-{relation}-")
        self._exclusions = {frozenset(pair) for pair in exclusions}
        self._around = lru_cache(maxsize=256)(self._search)

    def names(self) -> list[str]:
        return [*map(str, self._elements), *self._named]

    def knows(self, role: Role) -> bool:
        return role in self._elements if role.frame else role.name in self._named

    def _in_frame(self, name: str, frame: str) -> Role:
        """Frames differ in how they spell a name: `Sub_region`, `Sub_Region`."""
        return self._folded.get((spelling_key(name), frame), Role(name, frame))

    def judge(self, predicted: Role, gold: Role) -> Judgement:
        if predicted.name not in self._named or gold.name not in self._named:
            return super().judge(predicted, gold)
        if not {predicted, gold} <= self._elements:
            return Judgement(*self._by_name(predicted, gold, self._path(predicted, gold)))
        if predicted.frame == gold.frame:
            return Judgement(*self._in_one_frame(predicted, gold))
        return Judgement(*self._across_frames(predicted, gold, self._path(predicted, gold)))

    def paths(self, pairs: Collection[Pair]) -> dict[Pair, Path]:
        paths = {}
        for predicted, gold in sorted(pairs, key=lambda pair: pair[1]):
            if predicted.name not in self._named or gold.name not in self._named:
                continue
            namesake = predicted.frame == gold.frame and self._namesake(predicted, gold)
            if nodes := namesake or self._path(predicted, gold):
                steps = tuple(self._links[one][following] for one, following in pairwise(nodes))
                text = "".join(f" {step} {node}" for step, node in zip(steps, nodes[1:], strict=True))
                paths[predicted, gold] = Path(len(steps), f"{nodes[0]}{text}", tuple(map(str, nodes)), steps)
        return paths

    def _in_one_frame(self, predicted: Role, gold: Role) -> tuple[str, str]:
        """A frame tells its elements apart, as a pattern does its roles, so none of these is Good."""
        if frozenset((predicted, gold)) in self._exclusions:
            return AVERAGE, "elements of one frame that exclude each other"
        if self._namesake(predicted, gold):
            return AVERAGE, "one maps to an element with the other's name"
        if self._links[predicted].keys() & self._links[gold].keys():
            return AVERAGE, "elements of one frame that map to the same element"
        return BAD, "different elements of one frame"

    def _across_frames(self, predicted: Role, gold: Role, nodes: list[Role]) -> tuple[str, str]:
        reached = self._around(gold)
        length = len(nodes) - 1 if nodes else AVERAGE_STEPS + 1
        rivals = [one for one in self._of_frame[predicted.frame] if one in reached and reached[one][0] < length]
        if rivals:
            return BAD, f"{min(rivals, key=lambda one: reached[one][0])} is nearer to the gold element"
        if nodes:
            return (GOOD if length <= GOOD_STEPS else AVERAGE), "mappings"
        if predicted.name == gold.name:
            return AVERAGE, "the same name in another frame"
        return BAD, f"no chain of up to {AVERAGE_STEPS} mappings"

    def _by_name(self, predicted: Role, gold: Role, nodes: list[Role]) -> tuple[str, str]:
        """Some chain joins almost any two common names, so mappings are weighed against frames that have both."""
        if predicted.name == gold.name:
            return AVERAGE, "the same name in another frame"
        if not nodes or len(nodes) - 1 > GOOD_STEPS:
            return BAD, f"by name: no chain of up to {GOOD_STEPS} mappings"
        namesakes = self._named[predicted.name]
        mapped = sum(other.name == gold.name for one in namesakes for other in self._links.get(one, ()))
        together = sum(Role(gold.name, one.frame) in self._elements for one in namesakes)
        grade = GOOD if mapped > together else AVERAGE if together <= 2 * mapped else BAD
        return grade, f"by name: direct mappings {mapped}, frames with both {together}"

    def _namesake(self, predicted: Role, gold: Role) -> list[Role]:
        """A mapping from either element to one that has the other's name."""
        onward = [[predicted, one] for one in self._links[predicted] if one.name == gold.name]
        return (onward or [[one, gold] for one in self._links[gold] if one.name == predicted.name] or [[]])[0]

    def _path(self, predicted: Role, gold: Role) -> list[Role]:
        reached = self._around(gold)
        if not (near := [one for one in self._meant(predicted) if one in reached]):
            return []
        nodes = [min(near, key=lambda one: reached[one][0])]
        while previous := reached[nodes[-1]][1]:
            nodes.append(previous)
        return nodes

    def _meant(self, role: Role) -> list[Role]:
        return [role] if role in self._elements else self._named[role.name]

    def _search(self, gold: Role) -> _Reached:
        """The elements within reach, each with its distance and its neighbour on the way back."""
        reached: _Reached = dict.fromkeys(self._meant(gold), (0, None))
        edge = list(reached)
        for distance in range(1, AVERAGE_STEPS + 1):
            found = {other: one for one in edge for other in self._links.get(one, ()) if other not in reached}
            reached |= {other: (distance, one) for other, one in found.items()}
            edge = list(found)
        return reached
