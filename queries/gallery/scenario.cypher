// Which steps make up this scenario, and in which order do they come?
// $frame (frame, e.g. Criminal_process): the complex frame
// Empty: This frame has no subframes.
MATCH (:Frame {name: $frame})<-[:SUBFRAME_OF]-+(step:Frame)
WITH DISTINCT step
MATCH path = (step)-[link:SUBFRAME_OF|PRECEDES]->(other:Frame)
RETURN step.name AS step, type(link) AS relation, other.name AS other, path
ORDER BY relation, step, other
