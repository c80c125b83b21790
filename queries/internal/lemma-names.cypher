// Lemmas and the names of lexical units: the given lemma if it exists, else all.
// $name (text, optional): a lemma to look for
MATCH (unit:LexicalUnit {lemma: $name}) RETURN unit.lemma AS name
UNION
UNWIND CASE WHEN $name IS NULL THEN [1] ELSE [] END AS once
MATCH (unit:LexicalUnit) UNWIND [unit.lemma, unit.name] AS name RETURN name
