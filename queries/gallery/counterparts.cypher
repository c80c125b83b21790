// Which words of other languages evoke the same frames as this one? Candidates for its translation, sense by sense.
// $lemma (lemma, e.g. say.v): a lemma or a lexical unit
// Empty: No word of another language evokes its frames. `framegraph sources` lists corpora to add.
MATCH (unit:LexicalUnit) WHERE unit.lemma = $lemma OR unit.name = $lemma
MATCH (unit)-[:EVOKES]->(frame)<-[:EVOKES]-(other) WHERE coalesce(other.language <> unit.language, true)
  AND other.resource <> unit.resource
WITH DISTINCT frame, other
RETURN frame.name AS frame, other.name AS counterpart, other.language AS language, other.resource AS resource,
       COUNT { (other)<-[:OF_UNIT]-() } AS annotations
ORDER BY frame, resource, annotations DESC, counterpart
