// A corpus's annotated lexical units, each with the frames that it is annotated with.
// $resource (text, e.g. german): the corpus
// $comparison (text, e.g. word2vec comparison of german with framenet): the result's name
// $method (text, default word2vec): the comparison's method
CALL () {
  MATCH (vector:UnitVector {comparison: $comparison})
  RETURN vector.unit AS unit, vector.frames AS frames
  UNION ALL
  MATCH (unit:LexicalUnit {resource: $resource})<-[:OF_UNIT]-(:Annotation)-[:OF_FRAME]->(frame)
  WHERE $method <> 'word2vec'
  RETURN unit.name AS unit, collect(DISTINCT frame.name) AS frames
}
RETURN unit, frames
