// Which frames are used most like this one, within one corpus?
// $frame (frame, e.g. Commerce_buy): the frame
// $resource (resource, default framenet): the corpus
// $method (method, default encoder): encoder or word2vec
// Empty: The frame has no annotations in this corpus, or the corpus has no vectors by this method: run `framegraph embed`.
MATCH (:Frame {name: $frame})-[:HAS_VECTOR]->(:FrameVector {resource: $resource, method: $method})
      -[similar:SIMILAR_TO]->(vector:FrameVector)
RETURN vector.frame AS frame, similar.cosine AS cosine, similar.rank AS rank, vector.count AS count,
       similar.spread AS spread
ORDER BY rank
