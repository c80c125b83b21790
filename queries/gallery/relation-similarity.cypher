// Are related frames used alike? The mean cosine between the two frames of each kind of relation.
// $resource (resource, default framenet): the corpus
// $method (method, default encoder): encoder or word2vec
// Empty: This corpus has no vectors of related frames by this method. Run `framegraph embed`.
MATCH (one:FrameVector {resource: $resource, method: $method})<-[:HAS_VECTOR]-(:Frame)
      -[link:INHERITS_FROM|USES|SUBFRAME_OF|PERSPECTIVE_ON|PRECEDES|CAUSATIVE_OF
             |INCHOATIVE_OF|SEE_ALSO|METAPHOR_OF|REFRAMED_FROM]->
      (:Frame)-[:HAS_VECTOR]->(other:FrameVector {resource: $resource, method: $method})
// Neo4j's function gives (1 + cosine) / 2.
WITH type(link) AS relation, 2 * vector.similarity.cosine(one.vector, other.vector) - 1 AS cosine
RETURN relation, count(*) AS pairs, avg(cosine) AS cosine, stDev(cosine) AS deviation
ORDER BY cosine DESC, relation
