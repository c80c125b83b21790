"""Writes a small FrameNet release. The sentences and definitions are our own; names and relations are FrameNet's."""

import re
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

NAMESPACE = 'xmlns="http://framenet.icsi.berkeley.edu"'

# name: (ID, elements, lexical units)
FRAMES = {
    "Commerce_buy": (171, "Buyer Goods Seller Money Time", ["buy.v", "purchase.v", "buyer.n"]),
    "Commerce_sell": (172, "Seller Goods Buyer Money", ["sell.v"]),
    "Commerce_goods-transfer": (1200, "Buyer Goods Seller", []),
    "Getting": (179, "Recipient Theme Source Time", ["get.v", "obtain.v"]),
    "Giving": (139, "Donor Theme Recipient", ["give.v", "hand over.v"]),
    "Intentionally_act": (198, "Agent Act", ["do.v", "(can't) help.v"]),
    "Motion": (7, "Theme Goal", ["move.v", "go.v"]),
    "Cause_motion": (55, "Agent Theme Goal", ["throw.v"]),
    "Cardinal_numbers": (900, "Number Entity", ["1000.num"]),
}
# kind, sub, super, the mapped elements
RELATIONS = [
    ("Inheritance", "Commerce_buy", "Getting", "Buyer:Recipient Goods:Theme Seller:Source Time:Time"),
    ("Inheritance", "Commerce_sell", "Giving", "Seller:Donor Goods:Theme Buyer:Recipient"),
    ("Inheritance", "Giving", "Intentionally_act", "Donor:Agent"),
    ("Using", "Cause_motion", "Intentionally_act", "Agent:Agent"),
    ("Subframe", "Commerce_goods-transfer", "Intentionally_act", ""),
    ("Perspective_on", "Commerce_buy", "Commerce_goods-transfer", "Buyer:Buyer Goods:Goods Seller:Seller"),
    ("Perspective_on", "Commerce_sell", "Commerce_goods-transfer", "Buyer:Buyer Goods:Goods Seller:Seller"),
    ("Precedes", "Getting", "Giving", "Theme:Theme"),
    ("Causative_of", "Motion", "Cause_motion", "Theme:Theme Goal:Goal"),
    ("Inchoative_of", "Motion", "Getting", ""),
    ("See_also", "Cause_motion", "Motion", ""),
    ("Metaphor", "Giving", "Cause_motion", ""),
    ("ReFraming_Mapping", "Cardinal_numbers", "Motion", ""),
]
# By frame and unit. {target}, [Element.PhraseType.Function span], [Element:NullType], [2/Element span on layer 2]
SENTENCES = {
    ("Commerce_buy", "buy.v"): [
        "[Buyer.NP.Ext The baker] {bought} [Goods.NP.Obj flour] [Seller.PP.Dep from the mill] .",
        "[Buyer.NP.Ext We] {buy} [Goods.NP.Obj [2/Seller local] bread] [Time.AVP.Dep daily] .",
        "[Goods.NP.Ext The café 😀] was {bought} .[Buyer:CNI]",
    ],
    ("Commerce_buy", "purchase.v"): ["[Buyer.NP.Ext The town] {purchased} [Goods.NP.Obj a <b>ferry</b>] ."],
    ("Commerce_sell", "sell.v"): ["[Seller.NP.Ext The mill] {sells} [Goods.NP.Obj flour] .[Buyer:INI]"],
    ("Getting", "get.v"): ["[Recipient.NP.Ext She] {got} [Theme.NP.Obj a letter] ."],
    ("Giving", "give.v"): [
        "[Donor.NP.Ext He] {gave} [Theme.NP.Obj the key] [Recipient.PP.Dep to the porter] .",
        "[Donor.NP.Ext They] {gave} [Recipient.NP.Obj her] [Theme.NP.Dep a prize] .",
    ],
    ("Giving", "hand over.v"): ["[Donor.NP.Ext The clerk] {handed} [Theme.NP.Obj the file] {over} ."],
    ("Motion", "move.v"): ["[Theme.NP.Ext The cloud] {moved} [Goal.PP.Dep to the west] ."],
    ("Cause_motion", "throw.v"): ["[Agent.NP.Ext The child] {threw} [Theme.NP.Obj a stone] ."],
}
# The first is also under lu/, with the same ID. The second's unit has no file there.
FULL_TEXT = [
    ("Commerce_buy", "buy.v", SENTENCES["Commerce_buy", "buy.v"][0]),
    ("Cardinal_numbers", "1000.num", "= [Number.Num.Quant {1000}] [Entity.N.Head sacks] arrived ."),
    (None, None, "Nothing is annotated here ."),
]
WITHOUT_FILE = "1000.num"


def write_release(folder, version="1.7", frames=FRAMES, relations=RELATIONS, sentences=SENTENCES, full_text=FULL_TEXT):
    folder = Path(folder)
    for part in ("frame", "lu", "fulltext"):
        (folder / part).mkdir(parents=True)

    def save(name, root, attributes, body):
        text = f'<?xml version="1.0" encoding="UTF-8"?>\n<{root} {attributes} {NAMESPACE}>\n{body}\n</{root}>\n'
        (folder / name).write_text(text, encoding="utf-8")

    def element_id(frame, name):
        return frames[frame][0] * 100 + frames[frame][1].split().index(name)

    def unit_id(frame, name):
        return frames[frame][0] * 100 + frames[frame][2].index(name)

    def set_id(frame, unit, marked):
        others = sentences.get((frame, unit), [])
        return unit_id(frame, unit) * 1000 + (others.index(marked) if marked in others else 999)

    for frame, (frame_id, elements, units) in frames.items():
        words = frame.replace("_", " ").lower()
        first, second = elements.split()[:2]
        definition = f"<def-root>A <fen>{first}</fen> takes part in {words}.\n<ex>An <t>example</t>.</ex></def-root>"
        body = [f"<definition>{escape(definition)}</definition>"]
        for name in elements.split():
            links = '<semType name="Sentient" ID="5"/>' if name == first else ""
            if (frame, name) == ("Commerce_buy", "Money"):
                links = f'<requiresFE ID="{element_id(frame, "Goods")}"/><excludesFE ID="{element_id(frame, "Time")}"/>'
            core = "Core" if name in (first, second) else "Peripheral"
            body.append(
                f'<FE ID="{element_id(frame, name)}" name="{name}" abbrev="{name[:3]}" coreType="{core}">'
                f"<definition>The {name.lower()}.</definition>{links}</FE>"
            )
        if frame == "Motion":
            members = "".join(f'<memberFE ID="{element_id(frame, name)}"/>' for name in (first, second))
            body.append(f"<FEcoreSet>{members}</FEcoreSet>")
        for unit in units:
            marked = sentences.get((frame, unit), [])
            identity = f'ID="{unit_id(frame, unit)}" name={quoteattr(unit)}'
            body.append(
                f'<lexUnit {identity} status="{"Problem" if unit == WITHOUT_FILE else "Created"}">'
                f'<definition>FN: a word of {words}</definition><sentenceCount annotated="{len(marked)}"/></lexUnit>'
            )
            if unit != WITHOUT_FILE:
                sets = "\n".join(sentence_xml(one, f'ID="{set_id(frame, unit, one)}"') for one in marked)
                attributes = f'{identity} frame="{frame}" frameID="{frame_id}"'
                save(f"lu/lu{unit_id(frame, unit)}.xml", "lexUnit", attributes, f"<subCorpus>\n{sets}</subCorpus>")
        save(f"frame/{frame}.xml", "frame", f'ID="{frame_id}" name="{frame}"', "\n".join(body))

    groups = []
    for number, (kind, sub, sup, mapped) in enumerate(relations, 1):
        mappings = "".join(
            f'<FERelation ID="{number * 100 + index}" subID="{element_id(sub, low)}" supID="{element_id(sup, high)}"/>'
            for index, (low, high) in enumerate(pair.split(":") for pair in mapped.split())
        )
        ends = f'subID="{frames[sub][0]}" supID="{frames[sup][0]}" subFrameName="{sub}" superFrameName="{sup}"'
        relation = f'<frameRelation ID="{number}" {ends}>{mappings}</frameRelation>'
        groups.append(f'<frameRelationType name="{kind}">{relation}</frameRelationType>')
    year = {"1.5": 2010, "1.7": 2016}[version]
    save("frRelation.xml", "frameRelations", f'XMLCreated="11/07/{year} 05:03:26"', "\n".join(groups))
    types = '<semType ID="4" name="Animate_being"/><semType ID="5" name="Sentient"><superType supID="4"/></semType>'
    save("semTypes.xml", "semTypes", "", types)
    index = "\n".join(f'<frame ID="{frame[0]}" name="{name}"/>' for name, frame in frames.items())
    save("frameIndex.xml", "frameIndex", "", index)
    body = ['<header><corpus name="Tests"><document description="A day at the mill"/></corpus></header>']
    for frame, unit, marked in full_text:
        names = frame and f'frameName="{frame}" luName="{unit}" luID="{unit_id(frame, unit)}"'
        body.append(sentence_xml(marked, f'ID="{set_id(frame, unit, marked)}" {names}' if frame else 'ID="1"'))
    save("fulltext/Tests__mill.xml", "fullTextAnnotation", "", "\n".join(body))
    return folder


def sentence_xml(marked, attributes):
    text, opened, layers = "", [], {}

    def label(layer, rank, name, place):
        layers.setdefault((layer, rank), []).append(f'<label name="{name}" {place}/>')

    for piece in re.split(r"(\[\w+:\w+\]|\[\S+ |[\]{}])", marked):
        if null := re.fullmatch(r"\[(\w+):(\w+)\]", piece):
            label("FE", 1, null[1], f'itype="{null[2]}"')
        elif piece[:1] in ("[", "{"):
            opened.append((piece[1:].strip(), len(text)))
        elif piece in ("]", "}"):
            tag, start = opened.pop()
            rank, _, names = tag.rpartition("/")
            place = f'start="{start}" end="{len(text) - 1}"'
            for layer, name in zip(("FE", "PT", "GF"), names.split("."), strict=False) if tag else [("Target",) * 2]:
                label(layer, rank or 1, name, place)
        else:
            text += piece
    body = "\n".join(
        f'<layer name="{name}" rank="{rank}">{"".join(one)}</layer>' for (name, rank), one in layers.items()
    )
    sets = f'<annotationSet {attributes} status="MANUAL">\n{body}</annotationSet>'
    return f"<sentence><text>{escape(text)}</text>\n{sets}</sentence>"
