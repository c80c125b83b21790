"""The share of computed edges between constructions that are right, by the model-labelled verdicts beside this file.

They are a seeded sample of 50 edges from the verbs that had no part in designing the rules.
"""

import csv
from collections import Counter
from pathlib import Path

from framegraph import Progress
from framegraph.analysis.roles.construction_graph import derive
from framegraph.app.api.settings import Settings
from framegraph.loader.files import list_files
from framegraph.loader.framebank.dictionary import read_dictionary
from framegraph.loader.framebank.tables import layout_of
from framegraph.loader.sources import catalogue, fetch
from scipy.stats import binomtest

if __name__ == "__main__":
    settings = Settings.from_environment()
    files = list_files(fetch(catalogue()["framebank"], settings.data, settings.cache, Progress()))
    edges = derive(read_dictionary({file: layout for file in files if (layout := layout_of(file))}).constructions)
    computed = {(str(edge.construction), str(edge.base), edge.kind) for edge in edges}
    with Path(__file__).with_suffix(".tsv").open(encoding="utf-8") as lines:
        read = list(csv.DictReader(lines, delimiter="\t"))
    checked = [row for row in read if (row["construction"], row["base"], row["kind"]) in computed]
    right = Counter(row["kind"] for row in checked if row["verdict"] == "right")
    print("kind\tcomputed\tread\tright")
    for kind, count in Counter(edge.kind for edge in edges).most_common():
        print(kind, count, sum(row["kind"] == kind for row in checked), right[kind], sep="\t")
    low, high = binomtest(right.total(), len(checked)).proportion_ci(method="wilson")
    print(f"{right.total()} of {len(checked)} right (95% interval {low:.2f} to {high:.2f}), model-labelled.")
    print(f"{len(read) - len(checked)} of the edges that were read are not computed from this data.")
