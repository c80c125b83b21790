// Lemmas and the names of lexical units: the given one if it exists, else all.
// $name (text, optional): a lemma or name to look for
MATCH (unit:LexicalUnit) WHERE unit.lemma = $name OR unit.name = $name RETURN $name AS name
UNION
UNWIND CASE WHEN $name IS NULL THEN [1] ELSE [] END AS once
MATCH (unit:LexicalUnit) UNWIND [unit.lemma, unit.name] AS name
RETURN name
