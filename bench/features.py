"""Times each feature on a small and a large input, as a command and in Python.

    uv run python bench/features.py --home FOLDER [WORD ...]

The graph should hold the starter set and Latvian, compared, after `suggest` and `link`. The server is warm.
A command is a new process. Python's time is that of a second call, so it leaves out imports and loading the encoder.
"""

import argparse
import shlex
import subprocess
import tempfile
from pathlib import Path

from measuring import COMMAND, graph_in, measure, seconds

GERMAN = "any-language-frames-de"
SCORING = Path(__file__).parents[1] / "examples" / "scoring"


def questions(graph, folder):
    """Each as a command line and as a call."""
    gold, predicted = SCORING / "gold.tsv", SCORING / "predicted.tsv"
    words = folder / "words.txt"
    units = graph.query("annotated-units", resource="latvian").unit[:1000]
    words.write_text("\n".join(unit.partition(".")[0].split()[0] for unit in units), encoding="utf-8")

    def query(name, **given):
        return shlex.join(["query", name, *(f"{key}={value}" for key, value in given.items())]), lambda: graph.query(
            name, **given
        )

    def export(what, file, flags="", **options):
        return f"export {what} {folder / file} --replace {flags}", lambda: graph.export(
            what, folder / file, replace=True, **options
        )

    yield "status", graph.status
    yield query("examples", frame="Fastener")
    yield query("examples", frame="Self_motion")
    yield query("valence", pattern="Cook.NP.Ext")
    yield query("valence", pattern="*.NP.Ext")
    yield query("carry-over", resource=GERMAN)
    yield query("carry-over", resource="latvian")
    yield query("role-distance", source="Agent")
    yield query("role-distance")
    yield query("repulsion")
    yield query("missing-relations")
    yield query("construction-frames")
    for text in ("MATCH (f:Frame) RETURN count(f)", "MATCH (s:Sentence) RETURN s.text"):
        yield f"cypher '{text}'", lambda text=text: graph.cypher(text)
    yield "search travle", lambda: graph.search("travle", limit=None)
    yield "concordance lighthouse", lambda: graph.concordance("lighthouse")
    yield "concordance with", lambda: graph.concordance("with")
    yield "identify 'Viņš [[aizbrauca]] uz Rīgu'", lambda: graph.identify("Viņš [[aizbrauca]] uz Rīgu")
    yield f"identify {words}", lambda: graph.identify_file(words)
    yield "evidence Statement latvian", lambda: graph.evidence("Statement", "latvian")
    yield "languages", graph.languages
    yield "frame-plot Motion latvian --with framenet", lambda: graph.frame_plot("Motion", "latvian", "framenet")
    yield "unit-frames braukt latvian", lambda: graph.unit_frames("braukt", "latvian")
    for corpus in (GERMAN, "latvian"):
        yield f"compare {corpus}", lambda corpus=corpus: graph.compare(corpus)
        yield f"evaluate {corpus}", lambda corpus=corpus: graph.evaluate(corpus)
    yield f"score {gold} {predicted}", lambda: graph.score(gold, predicted)
    yield "label идти 'по улице'", lambda: graph.label("идти", "по улице")
    yield "label", graph.label
    yield export("graph", "frames.graphml")
    yield export("graph", "all.graphml", "--part units --part elements", parts=["units", "elements"])
    yield export("vectors", "vectors.txt")
    yield export(GERMAN, "german.jsonl")
    yield export("framenet", "framenet.jsonl")


def changes(folder):
    """In order. Each is run once, and together they leave the graph as it was."""
    for corpus, other_release in ((GERMAN, "1.7"), ("latvian", "1.5")):
        yield f"add {corpus} --name timed"
        yield f"add {corpus} --name timed --framenet {other_release} --replace"
        yield "remove timed"
    yield f"backup {folder / 'graph.gz'}"
    yield f"restore {folder / 'graph.gz'} --home {folder / 'restored'}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("words", nargs="*", help="only the commands that have one of these words")
    parser.add_argument("--home", required=True, type=Path)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, graph_in(options.home) as graph:
        folder = Path(scratch)
        print(f"{'':60} {'command':>9} {'MB':>6} {'Python':>9}")
        try:
            for line, call in [*questions(graph, folder), *((line, None) for line in changes(folder))]:
                if options.words and not any(word in line for word in options.words):
                    continue
                in_python = f"{seconds(call, 1):7.2f} s" if call else ""
                taken = measure([COMMAND, "--home", options.home, *shlex.split(line)], quiet=True)
                title = line.replace(f"{folder}/", "").replace(f"{SCORING}/", "")
                print(f"{title[:60]:60} {taken.seconds:7.2f} s {taken.megabytes:6.0f} {in_python}", flush=True)
        finally:
            subprocess.run([COMMAND, "down", "--home", folder / "restored"], capture_output=True, check=False)


if __name__ == "__main__":
    main()
