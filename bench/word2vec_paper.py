"""The figures of docs/sikos-pado.md: the sanity check, Commerce_buy's neighbours, and Latvian against English.

    uv run python bench/word2vec_paper.py --home GRAPH

The graph gets FrameNet 1.5 and Latvian if it lacks them, and keeps the vectors and the comparison.
"""

import argparse

import framegraph
from framegraph.analysis.word2vec.paper import COMMERCE_BUY_NEIGHBOURS

RETRIEVAL_TARGETS = {"procrustes": 0.122, "least-squares": 0.086}


def show(title, table):
    print(f"\n{title}\n{table.to_string(index=False, float_format='{:.3f}'.format)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--home", required=True, help="a graph for FrameNet 1.5")
    with framegraph.open(parser.parse_args().home) as graph:
        for name, source in (("framenet", "framenet-1.5"), ("latvian", "latvian")):
            if name not in graph.contents():
                graph.add(source)
        if (version := graph.resource("framenet").resource.version) != "1.5":
            parser.error(f"this graph holds FrameNet {version}, and the paper's figures are for 1.5")
        graph.embed("framenet", method="word2vec")
        show("Sanity check. Target: r1 .931; over frames seen more than 5 times, .97", graph.sanity_check("framenet"))

        nearest = graph.query("similar-frames", frame="Commerce_buy", method="word2vec")[:10]
        overlap = nearest.frame.isin(COMMERCE_BUY_NEIGHBOURS).sum()
        beside = nearest[["rank", "frame", "cosine", "count"]].assign(paper=COMMERCE_BUY_NEIGHBOURS)
        show(f"Nearest to Commerce_buy: {overlap} of the paper's ten", beside)

        for mapping, target in RETRIEVAL_TARGETS.items():
            graph.compare("latvian", method="word2vec", dictionary="muse-en-lv", mapping=mapping)
            show(f"Latvian against English. Target: retrieval {target}", graph.map_accuracy("latvian"))
        pair = {"resource": "latvian", "method": "word2vec"}
        for parent in ("Communication", "Motion"):
            show(
                f"{parent} and its children",
                graph.query("parent-and-children", frame=parent, **pair).dropna(subset="cosine"),
            )
        show("Most and least similar", graph.query("similarity-extremes", **pair))
        show("Abstractness", graph.query("abstractness-summary", **pair))


if __name__ == "__main__":
    main()
