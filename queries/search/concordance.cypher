// Where do these words stand in the sentences? A row for each occurrence, with the frames that it evokes there.
// Letter case does not matter. Whole words match, unless * stands at the start or the end: purchas*.
// $words (words, e.g. hand over): a word or phrase
// $resource (resource, optional): only this corpus
// $frame (frame, optional): only sentences in which this frame is annotated
// $limit (integer, optional): stop after this many occurrences
// Empty: No sentence has these words.
WITH size($words) > 1 AND $words STARTS WITH '*' AS open_start, size($words) > 1 AND $words ENDS WITH '*' AS open_end,
     // Scripts that are written without spaces have a word boundary anywhere.
     '[\\p{L}\\p{M}\\p{N}&&[^\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}]]' AS letter
WITH open_start, open_end, letter, toLower(replace(
       substring(left($words, size($words) - toInteger(open_end)), toInteger(open_start)), 'İ', 'i')) AS wanted
MATCH (sentence:Sentence) WHERE $resource IS NULL OR sentence.resource = $resource
// İ is the one letter whose lower case is longer, which would shift the offsets.
WITH *, toLower(replace(sentence.text, 'İ', 'i')) AS lower
WHERE wanted <> '' AND lower CONTAINS wanted
WITH sentence, sentence.text AS text, wanted, open_start, open_end, letter, split(lower, wanted) AS between
WHERE $frame IS NULL OR EXISTS { (sentence)<-[:IN_SENTENCE]-()-[:OF_FRAME]->(frame) WHERE frame.name = $frame }
UNWIND reduce(ends = [0], piece IN between[..-1] | ends + (ends[-1] + size(piece) + size(wanted)))[1..] AS end
WITH sentence, text, wanted, open_start, open_end, letter,
     toInteger(end) - size(wanted) AS start, toInteger(end) AS end
WHERE (open_start OR start = 0 OR NOT substring(text, start - 1, 2) =~ letter + '{2}')
  AND (open_end OR NOT substring(text, end - 1, 2) =~ letter + '{2}')
WITH DISTINCT sentence,
     CASE WHEN open_start THEN head([at IN range(start, 1, -1) WHERE NOT substring(text, at - 1, 1) =~ letter] + 0)
          ELSE start END AS start,
     CASE WHEN open_end THEN head([at IN range(end, size(text)) WHERE NOT substring(text, at, 1) =~ letter])
          ELSE end END AS end
LIMIT coalesce($limit, 2147483647)
// Sorting by the whole context would take more memory than the server has for a word like "the".
ORDER BY sentence.resource <> 'framenet', sentence.resource, toLower(substring(sentence.text, start, end - start)),
         toLower(substring(sentence.text, end, 30)), left(left(sentence.text, start), 20), sentence._key, start
WITH sentence, sentence.text AS text, start, end
RETURN left(text, start) AS left, substring(text, start, end - start) AS match, substring(text, end) AS right,
       COLLECT {
         MATCH (sentence)<-[:IN_SENTENCE]-(annotation)-[:OF_FRAME]->(frame)
         WHERE any(span IN range(0, size(annotation.target_starts) - 1)
                   WHERE annotation.target_starts[span] < end AND start < annotation.target_ends[span])
         RETURN DISTINCT frame.name AS name ORDER BY name
       } AS frames,
       sentence.resource AS resource
