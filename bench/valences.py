"""Compares the valence tables with those in FrameNet's own lexical unit files.

uv run python bench/valences.py FOLDER_OF_THE_RELEASE [--home FOLDER] [--every N]
"""

import argparse
import re
from collections import Counter
from pathlib import Path

import framegraph
from framegraph.loader.files import list_files
from lxml import etree


def unit_files(release):
    """Of a folder or an archive."""
    files = (file for file in list_files(release) if re.search(r"(^|/)lu/lu\d+\.xml$", file.name))
    return sorted(files, key=lambda file: file.name)


def published(file):
    """The unit, its frame, and the rows of its two tables."""
    root = etree.fromstring(file.read())

    def rows(table):
        counted = Counter()
        for pattern in root.iterfind(f"{{*}}valences/{{*}}{table}/{{*}}pattern"):
            units = ((one.get("FE"), one.get("PT"), one.get("GF")) for one in pattern.iterfind("{*}valenceUnit"))
            counted[tuple(sorted(".".join(filter(None, unit)) for unit in units))] += int(pattern.get("total"))
        return counted

    return root.get("name"), root.get("frame"), rows("FERealization"), rows("FEGroupRealization")


def computed(graph, unit, frame):
    def rows(query):
        return [row for row in graph.table(query, unit=unit, frame=frame).dicts() if row["resource"] == "framenet"]

    elements, patterns = Counter(), Counter()
    for row in rows("valence-table"):
        elements[(".".join(filter(None, (row["element"], row["phrase_type"], row["function"]))),)] += row["annotations"]
    for row in rows("valence-patterns"):
        parts = (re.sub(r"\[.*\]", lambda word: word[0].replace("_", " "), part) for part in row["pattern"].split())
        patterns[tuple(sorted(parts))] += row["annotations"]
    return elements, patterns


def agreement(graph, files):
    """For each table: the counts in FrameNet's rows, in ours, and in both, and the units that agree in every row."""
    figures = {"valence-table": Counter(), "valence-patterns": Counter()}
    for unit, frame, *tables in map(published, files):
        if tables[0]:
            for counted, theirs, ours in zip(figures.values(), tables, computed(graph, unit, frame), strict=True):
                counted.update(framenet=theirs.total(), ours=ours.total(), both=(theirs & ours).total())
                counted.update(units=1, identical=int(theirs == ours))
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("release", type=Path)
    parser.add_argument("--home")
    parser.add_argument("--every", type=int, default=20, help="take every Nth file")
    options = parser.parse_args()
    # The rules in records/valence.py were made on every tenth file from the first, so start from the second.
    files = unit_files(options.release)[1 :: options.every]
    with framegraph.open(options.home) as graph:
        for table, counted in agreement(graph, files).items():
            print(
                f"{table}: {counted['both'] / counted['framenet']:.1%} of FrameNet's {counted['framenet']:,} counts "
                f"and {counted['both'] / counted['ours']:.1%} of our {counted['ours']:,} agree; "
                f"{counted['identical']:,} of {counted['units']:,} units agree in every row"
            )


if __name__ == "__main__":
    main()
