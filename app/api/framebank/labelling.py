"""Labelling Russian prepositional phrases with FrameBank's roles."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ....records.errors import FramegraphError, InputError, UnknownName
from ....records.framebank import DICTIONARY, without_homonym_number
from ....records.labelling import FORMS, Found, Phrase, known_form, plain_russian
from ....records.table import Table
from ..parameters import match_name
from ..settings import PathLike
from .dictionaries import FrameBank

if TYPE_CHECKING:
    import pandas

    from ....analysis.labelling.labeller import Labeller

_COLUMNS = ("id", "kind", "verb", "phrase", "form", "role", "rule", "reason", "annotated")
_CONDITIONS = ("verb", "noun", "with", "unless", "subject", "object", "words", "pattern", "transitive", "kind")


class Labelling(FrameBank):
    def label(
        self,
        verb: str | None = None,
        phrase: str | None = None,
        *,
        form: str | None = None,
        items: "PathLike | pandas.DataFrame | None" = None,
        resource: str = DICTIONARY,
        rules: PathLike | Sequence[PathLike] = (),
    ) -> "pandas.DataFrame":
        """Gives a role to phrases with за, от and по, and names the rule: `graph.label("купить", "за сто рублей")`.

        Without a phrase it labels the slots and adjuncts of the dictionary `resource`, all or one verb's. `items` is a
        table with the columns `verb` and `phrase`. `form`, such as `за + Sins`, settles a case that does not show.
        `rules` are TOML files whose rules are tried before the shipped ones.
        """
        from ....analysis.labelling.morphology import Unlabellable

        if form and not known_form(form):
            raise FramegraphError(f"form must be one of {', '.join(FORMS)}, not {form!r}.")
        if items is not None and (verb or phrase or form):
            raise FramegraphError("Give either a table of items, or a verb and a phrase.")
        labeller, wanted = _labeller(rules), known_form(form or "")
        typed = _typed(verb or "", phrase, wanted)
        if typed:
            found = [Found("1", typed)]
        elif items is not None:
            found = _listed(items)
        else:
            found = [one for one in self._phrases(resource, verb) if wanted in (None, one.phrase.form)]
        rows, skipped = [], 0
        for name, one, annotated, _ in found:
            try:
                answer = labeller.label(one)
                labelled = (answer.form, " / ".join(answer.roles), answer.rule, answer.reason)
            except Unlabellable as error:
                if typed:
                    raise
                labelled, skipped = (one.form, None, None, str(error)), skipped + 1
            rows.append((name, one.kind, ", ".join(one.verbs), one.text or one.pattern, *labelled, annotated))
        notes = [f"Phrases without a role: {skipped:,}. The column `reason` says why."] * bool(skipped)
        notes += [f"The dictionary has no such phrase. The rules cover {', '.join(FORMS)}."] * (not rows)
        table = Table(_COLUMNS, rows, tuple(notes))
        return self._dataframe(table.without("id", "kind", "annotated") if typed else table)

    def label_evaluation(
        self, resource: str = DICTIONARY, *, verbs: str = "held-out", rules: PathLike | Sequence[PathLike] = ()
    ) -> "pandas.DataFrame":
        """The paper's experiment on a dictionary. `verbs` is `held-out`, `development` or `all`."""
        from ....analysis.labelling.experiment import VERB_SETS, run_experiment

        verbs, labeller = match_name("set of verbs", verbs, VERB_SETS), _labeller(rules)
        phrases, roles = self._phrases(resource, None), self.role_graph()
        return self._dataframe(run_experiment(phrases, labeller, lambda label: str(roles.resolve(label)), verbs))

    def label_rules(self, rules: PathLike | Sequence[PathLike] = ()) -> "pandas.DataFrame":
        """The rules, in the order in which they are tried."""
        rows = []
        for rule in _labeller(rules).rules:
            values = {name: getattr(rule, "beside" if name == "with" else name) for name in _CONDITIONS}
            conditions = (
                f"{name}: {' | '.join(value) if isinstance(value, tuple) else str(value).lower()}"
                for name, value in values.items()
                if value not in (None, ())
            )
            rows.append((rule.name, rule.form, "; ".join(conditions), " / ".join(rule.roles), rule.example))
        return self._dataframe(Table(("rule", "form", "conditions", "role", "example"), rows))

    def _phrases(self, resource: str, verb: str | None) -> list[Found]:
        from ....analysis.labelling.phrases import phrases_in

        constructions = self.construction_records(resource)
        if verb:
            known = {one: plain_russian(one) for construction in constructions for one in construction.verbs}
            typed = plain_russian(verb.strip())
            if not (meant := {one for one, plain in known.items() if typed in (plain, without_homonym_number(plain))}):
                raise UnknownName.among("verb", verb, known)
            constructions = [one for one in constructions if meant.intersection(one.verbs)]
        return phrases_in(constructions)


def _labeller(rules: PathLike | Sequence[PathLike]) -> "Labeller":
    from ....analysis.labelling.labeller import SHIPPED_FILES, Labeller
    from ....loader.files import SourceFile
    from ....loader.labelling.rules import read_rules

    own = [Path(one).expanduser() for one in ([rules] if isinstance(rules, str | os.PathLike) else rules)]
    return Labeller([read_rules(SourceFile(path.name, path)) for path in (*own, *SHIPPED_FILES)])


def _typed(verb: str, phrase: str | None, form: str | None) -> Phrase | None:
    """From a verb and a phrase, or from both in one text. None for a verb alone."""
    from ....analysis.labelling.morphology import verb_in

    if phrase is None:
        if len(verb.split()) < 2:
            return None
        verb, phrase = verb_in(verb)
    return Phrase(tuple(re.findall(r"[^\s,]+", verb)), phrase.strip(), form)


def _listed(items: "PathLike | pandas.DataFrame") -> list[Found]:
    from ....loader.labelling.phrases import ALIASES, REQUIRED, phrases_from, read_phrases
    from ....loader.scoring.items import cell_text

    if isinstance(items, str | os.PathLike):
        return read_phrases(Path(items).expanduser())
    names = [ALIASES.get(name, name) for name in (str(heading).strip().lower() for heading in items.columns)]
    for name in set(REQUIRED).difference(names):
        raise InputError("items", None, f"no column {name}; it needs {', '.join(REQUIRED)}")
    rows = (dict(zip(names, map(cell_text, row), strict=True)) for row in items.to_numpy(object, na_value=None))
    return phrases_from("items", "row", enumerate(rows, 1))
