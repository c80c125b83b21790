// Which words evoke the most frames?
// $resource (resource, default framenet): the corpus
// $least (integer, default 5): the fewest frames that a word must evoke
// Empty: No word of this corpus evokes so many frames.
MATCH (unit:LexicalUnit {resource: $resource})-[:EVOKES]->(frame)
WITH unit.name AS word, frame.name AS frame ORDER BY frame
WITH word, collect(DISTINCT frame) AS frames WHERE size(frames) >= $least
RETURN word, size(frames) AS count, frames
ORDER BY count DESC, word
