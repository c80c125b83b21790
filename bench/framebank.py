"""Times `add`, all repulsions and a role path on a generated dictionary of FrameBank's size."""

import argparse
import random
import statistics
import tempfile
import time
from pathlib import Path

from measuring import graph_in

CONSTRUCTIONS, VERBS = 16_000, 2_200
PREPOSITIONS = ["в", "на", "за", "по", "от", "с", "к", "у", "о", "из", "для", "под"]
FORMS = ["Sacc", "Sdat", "Sins", "Sgen", "{ADV / PRкуда + Sx}", "что + CL", *(f"{one} + Sx" for one in PREPOSITIONS)]
CLASSES = ["-", "-", "лицо", "лицо", "одушевленный", "предметный", "абстрактный"]


def write_dictionary(folder, roles, scale):
    """A few roles and verbs take most of the rows, and the verbs come in aspect pairs, as in the real one."""
    draw = random.Random(0)
    roles = draw.sample(roles, len(roles))
    weights = [1 / rank for rank in range(1, len(roles) + 1)]
    pairs = range(int(VERBS * scale) // 2)
    extra = draw.choices(pairs, [(pair + 1) ** -0.5 for pair in pairs], k=int(CONSTRUCTIONS * scale) - len(pairs))
    usual = {pair: draw.choices(roles, weights, k=10) for pair in pairs}
    constructions = ["ConstrIndex\tConstrPattern\tExample\tKeyLexemes"]
    slots = ["ConstrIndex\tPlace\tForm\tRole\tRank\tSemClass\tKeyLexemes"]
    for index, pair in enumerate(sorted([*pairs, *extra]), 1):
        stem = "".join("бвгдзклмнп"[int(digit)] + "о" for digit in str(pair))
        verbs = f"{stem}вать,{stem}вить"
        forms = ["Snom", "V", *draw.sample(FORMS, draw.choice([0, 1, 1, 2, 2, 3]))]
        constructions.append(f"{index}\t{' '.join(forms)}\tПример номер {index}.\t{verbs}")
        for place, form in enumerate(forms, 1):
            first, second = draw.sample(usual[pair], 2)
            labels = [first, f"{first} - {second}", f"{first} / {second}", f"{first} метаф."]
            label = "-" if form == "V" else draw.choices(labels, [88, 5, 5, 2])[0]
            rank = {"Snom": "Субъект", "V": "Предикат", "Sacc": "Объект"}.get(form, "Периферия")
            slots.append(f"{index}\t{place}\t{form}\t{label}\t{rank}\t{draw.choice(CLASSES)}\t{verbs}")
    (folder / "framebank_dict_cx.txt").write_text("\n".join(constructions), encoding="utf-8")
    (folder / "framebank_dict_cx_items.txt").write_text("\n".join(slots), encoding="utf-8")


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def measure(graph, folder, scale):
    graph.add("roles")
    roles = [role.russian for role in graph.role_graph().roles if role.russian]
    write_dictionary(folder, roles, scale)
    adding = seconds(lambda: graph.add(folder, name="generated"))
    repulsions = [seconds(lambda: graph.repulsion(resource="generated")) for _ in range(3)]
    draw = random.Random(0)
    paths = [seconds(lambda: graph.role_path(*draw.sample(roles, 2))) for _ in range(100)]
    print("work\tmeasured\ttarget")
    print(f"add\t{adding:.1f} s\t15 s")
    print(f"all repulsions, first run\t{repulsions[0]:.2f} s\t3 s")
    print(f"all repulsions, later\t{min(repulsions[1:]):.2f} s\t3 s")
    print(f"a role path, median\t{1000 * statistics.median(paths):.1f} ms\t20 ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="times the real dictionary's size")
    scale = parser.parse_args().scale
    with tempfile.TemporaryDirectory() as scratch, graph_in() as graph:
        Path(scratch, "dictionary").mkdir()
        measure(graph, Path(scratch, "dictionary"), scale)
