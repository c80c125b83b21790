"""Writes the table of names that differ between FrameNet 1.5 and 1.7, from both releases in FRAMEGRAPH_DATA."""

import csv

from framegraph import Progress
from framegraph.app.api.settings import Settings
from framegraph.loader.corpora.releases import CHANGES
from framegraph.loader.files import list_files
from framegraph.loader.framenet.inventory import read_inventory
from framegraph.loader.framenet.release import find_release
from framegraph.loader.sources import catalogue, fetch


def frames_by_id(name):
    settings = Settings.from_environment()
    path = fetch(catalogue()[name], settings.data, settings.cache, Progress())
    return {frame.id: frame for frame in read_inventory(find_release(path, list_files(path))).frames}


def changes(old, new):
    for frame_id in sorted(old.keys() | new.keys()):
        names = [release[frame_id].name if frame_id in release else "" for release in (old, new)]
        if names[0] != names[1]:
            yield *names, "", "", frame_id
        if all(names):
            later = {element.id: element.name for element in new[frame_id].elements}
            for element in sorted(old[frame_id].elements, key=lambda element: element.id):
                if later.get(element.id, element.name) != element.name:
                    yield *names, element.name, later[element.id], element.id


if __name__ == "__main__":
    with CHANGES.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file, delimiter="\t", lineterminator="\n")
        table.writerow(("frame 1.5", "frame 1.7", "element 1.5", "element 1.7", "id"))
        table.writerows(changes(frames_by_id("framenet-1.5"), frames_by_id("framenet")))
