"""Writes small dictionaries in FrameBank's layout, and holds Table 3 of Lyashevskaya and Kashkin 2014."""

from typing import NamedTuple

from framegraph.loader.files import list_files
from framegraph.loader.framebank.dictionary import read_dictionary
from framegraph.loader.framebank.role_graph import read_role_graph
from framegraph.loader.framebank.tables import layout_of
from framegraph.loader.sources import SHIPPED

ROLES_FILE = SHIPPED / "roles.tsv"
SAMPLE = SHIPPED / "sample-ru"


class Printed(NamedTuple):
    source: str
    target: str
    source_verbs: int
    target_verbs: int
    apart: int
    together: int
    repulsion: float
    same_domain: str
    through: str


TABLE_3 = [
    Printed("Source", "Reason", 12, 266, 3, 0, 0.05, "NO", "External_cause Agent Root Setting"),
    Printed("Path", "Patient", 105, 712, 46, 3, 0.18, "NO", "Location Setting Root"),
    Printed("Property", "Reason", 175, 266, 31, 5, 0.17, "(YES)", "Setting"),
    Printed("Term", "Time_point", 52, 42, 6, 2, 0.17, "YES", ""),
    Printed("Term", "Target_location", 52, 398, 26, 0, 0.18, "(YES)", "Time Setting Location"),
    Printed("Source_of_smell", "Source_location", 5, 250, 2, 0, 0.06, "NO", "Source Resource"),
    Printed(
        "Source_location",
        "Potential_counter-agent",
        250,
        6,
        1,
        0,
        0.03,
        "NO",
        "Location Setting Root Agent Counter-agent",
    ),
    Printed(
        "Undesirable_situation",
        "Event_in_focus",
        32,
        309,
        7,
        0,
        0.07,
        "YES",
        "Potential_situation Result Patient Theme",
    ),
    Printed("Patient", "Source_location", 712, 250, 146, 127, 0.65, "NO", "Root Setting Location"),
    Printed("Patient", "Manner", 712, 320, 175, 91, 0.56, "NO", "Root Instrument"),
    Printed("Location", "Counter-agent", 519, 285, 117, 12, 0.34, "NO", "Setting Root Agent"),
    # The paper prints NO, against its own rule.
    Printed("Purpose", "Location", 169, 519, 84, 2, 0.29, "(YES)", "Setting"),
    Printed(
        "Information_resource",
        "Message",
        26,
        236,
        12,
        10,
        0.28,
        "NO",
        "Resource Source_location Location Setting Root Patient Theme",
    ),
    Printed(
        "Information_resource",
        "Manner",
        26,
        320,
        9,
        0,
        0.10,
        "NO",
        "Resource Source_location Location Setting Root Instrument",
    ),
    Printed("Information_resource", "Cause", 26, 144, 7, 0, 0.11, "NO", "Resource Source External_cause Agent"),
]


def shipped_roles():
    return read_role_graph(list_files(ROLES_FILE)[0])


def read_folder(folder):
    return read_dictionary({file: layout for file in list_files(folder) if (layout := layout_of(file))})


def write_table(file, header, rows):
    file.parent.mkdir(parents=True, exist_ok=True)
    lines = ("\t".join(map(str, row)) + "\n" for row in (header.split(), *rows))
    file.write_text("".join(lines), encoding="utf-8")
    return file


def write_patterns(folder, patterns):
    """`patterns` are pairs of KeyLexemes and the slots' labels."""
    rows = [
        (index, place, "Sx", label, verbs)
        for index, (verbs, labels) in enumerate(patterns, 1)
        for place, label in enumerate(labels, 1)
    ]
    write_table(folder / "items.txt", "ConstrIndex Place Form Role KeyLexemes", rows)
    return folder
