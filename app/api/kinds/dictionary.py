"""The name of a dictionary of constructions. Where FrameBank could not be had, its name finds the sample."""

from ....records.errors import FramegraphError
from ....records.framebank import DICTIONARY
from ..framebank.dictionary_links import dictionaries_in
from ..parameters import Resolved
from ..querying import Querying


def resolve(graph: Querying, name: str) -> Resolved:
    contents = graph.contents()
    loaded = dictionaries_in(contents)
    notes = []
    if name == DICTIONARY and name not in contents and len(loaded) == 1:
        name = loaded[0]
        notes.append(f"There is no {DICTIONARY} in the graph, so this is from {name}.")
    if name not in loaded:
        if name == DICTIONARY and loaded:
            raise FramegraphError(
                f"There is no dictionary {name}. Choose one of {', '.join(loaded)} with resource=NAME."
            )
        graph.resource(name)
        raise FramegraphError(f"{name} is not a dictionary of constructions.")
    if contents[name].is_sample:
        notes.append(f"{name} is a small model-labelled sample, not FrameBank.")
    return Resolved(name, tuple(notes))
