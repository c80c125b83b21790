// Which pairs of frames share many words, and does FrameNet relate them? Shared words hint at a regular shift of meaning.
// $resource (resource, default framenet): the corpus
// $least (integer, default 5): the fewest words that a pair must share
// Empty: No two frames share so many words in this corpus.
MATCH (unit:LexicalUnit {resource: $resource})-[:EVOKES]->(frame:Frame)
WITH unit.name AS word, collect(DISTINCT frame) AS frames WHERE size(frames) > 1
UNWIND frames AS one
UNWIND frames AS other
WITH one, other, word WHERE one.name < other.name
WITH one, other, collect(word) AS words WHERE size(words) >= $least
RETURN one.name AS frame, other.name AS other, size(words) AS shared,
       COLLECT {
         MATCH (one)-[link]-(other) WHERE type(link) <> 'MAY_RELATE_TO' RETURN DISTINCT type(link) AS type ORDER BY type
       } AS relations,
       COLLECT { UNWIND words AS word RETURN word ORDER BY word } AS words
ORDER BY shared DESC, frame, other
