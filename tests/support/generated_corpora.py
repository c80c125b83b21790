"""Corpora of any size, of made-up words."""

import json
import random

SALSA_SENTENCES, SALSA_ANNOTATIONS = 24_184, 37_000
FRAMES = {"Commerce_buy": ("Buyer", "Goods"), "Giving": ("Donor", "Theme"), "Motion": ("Theme", "Goal")}
_FEATURES = 'morph="Nom.Sg.Masc" case="Nom" number="Sg" gender="Masc" person="--" degree="--" tense="--" mood="--"'


def write_plain(path, annotations):
    names = list(FRAMES)
    with path.open("w", encoding="utf-8") as file:
        for number in range(annotations):
            frame, verb = names[number % len(names)], f"tät{number % 997:03}"
            first, second = FRAMES[frame]
            record = {
                "text": f"Jemand {verb} das Ding mit der Nummer {number} am frühen Morgen in der großen Stadt.",
                "frame": frame,
                "target": [[7, 13]],
                "unit": f"{verb}.v",
                "elements": [{"name": first, "spans": [[0, 6]]}, {"name": second, "spans": [[14, 22]]}],
            }
            file.write(json.dumps(record, ensure_ascii=False) + "\n")
    return path


def write_salsa(path, sentences=SALSA_SENTENCES, annotations=SALSA_ANNOTATIONS):
    """With the defaults it has SALSA's size, about 150 MB."""
    chance = random.Random(0)
    with path.open("w", encoding="latin-1") as file:
        file.write('<?xml version="1.0" encoding="ISO-8859-1"?>\n<corpus corpusname="generated"><head/><body>\n')
        for number in range(sentences):
            frames = annotations // sentences + (number < annotations % sentences)
            file.write(_salsa_sentence(f"s{number}", frames, chance))
        file.write("</body></corpus>\n")
    return path


def _salsa_sentence(name, frames, chance):
    words = [f"wört{chance.randrange(30_000)}" for _ in range(24)]
    words[:3] = (f"tät{chance.randrange(300)}" for _ in range(3))
    lines = [f'<s id="{name}">', f'<graph root="{name}_600">', "<terminals>"]
    for index, word in enumerate(words):
        tag = "VVFIN" if index < 3 else "NN"
        lines.append(f'<t id="{name}_{index}" word="{word}" lemma="{word}" pos="{tag}" {_FEATURES}/>')
    lines += ["</terminals>", "<nonterminals>"]
    for phrase in range(8):
        edges = (f'<edge idref="{name}_{phrase * 3 + index}" label="NK"/>' for index in range(3))
        lines += [f'<nt id="{name}_{500 + phrase}" cat="NP">', *edges, "</nt>"]
    lines += [f'<nt id="{name}_600" cat="S">', *(f'<edge idref="{name}_{500 + n}" label="MO"/>' for n in range(8))]
    lines += ["</nt>", "</nonterminals>", "</graph>", "<sem>", "<frames>"]
    for index in range(frames):
        frame = chance.choice(list(FRAMES))
        lines += [f'<frame name="{frame}" id="{name}_f{index}">', f'<target><fenode idref="{name}_{index}"/></target>']
        for node, element in enumerate(FRAMES[frame], 501):
            lines.append(f'<fe name="{element}" id="{name}_f{index}_{node}"><fenode idref="{name}_{node}"/></fe>')
        lines.append("</frame>")
    return "".join(f"      {line}\n" for line in [*lines, "</frames>", "</sem>", "</s>"])
