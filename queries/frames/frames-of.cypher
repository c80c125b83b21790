// Which frames does this word evoke?
// $lemma (lemma, e.g. buy): a lemma of any loaded language, or a lexical unit such as buy.v
MATCH (unit:LexicalUnit)-[:EVOKES]->(frame) WHERE unit.lemma = $lemma OR unit.name = $lemma
RETURN frame.name AS frame, unit.name AS unit, unit.resource AS resource, unit.language AS language,
       COUNT { (unit)<-[:OF_UNIT]-() } AS annotations
ORDER BY annotations DESC, frame, unit, resource
