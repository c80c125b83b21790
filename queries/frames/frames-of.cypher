// Which frames does this word evoke?
// $lemma (lemma, e.g. buy): a lemma of any loaded language, or a lexical unit such as buy.v
WITH left($lemma, size($lemma) - size(last(split($lemma, '.'))) - CASE WHEN $lemma CONTAINS '.' THEN 1 ELSE 0 END) AS stem
MATCH (unit:LexicalUnit)-[:EVOKES]->(frame)
WHERE unit.lemma IN [$lemma, stem] AND $lemma IN [unit.lemma, unit.name]
RETURN frame.name AS frame, unit.name AS unit, unit.resource AS resource, unit.language AS language,
       COUNT { (unit)<-[:OF_UNIT]-() } AS annotations
ORDER BY annotations DESC, frame, unit, resource
