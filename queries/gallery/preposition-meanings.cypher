// Which roles does this preposition mark, across all frames?
// $preposition (text, e.g. against): the preposition
// $resource (resource, default framenet): the corpus
// Empty: No prepositional phrase is annotated with this preposition.
WITH 'PP[' + toLower(trim($preposition)) + ']' AS form
MATCH (annotation)-[fill:FILLS]->(element) WHERE fill.valence_type = form
WITH DISTINCT annotation, element WHERE annotation.resource = $resource
WITH element.name AS element, element.frame AS frame, count(DISTINCT annotation) AS annotations
ORDER BY annotations DESC, frame
RETURN element, sum(annotations) AS annotations, count(*) AS frames, collect(frame)[..3] AS commonest_frames
ORDER BY annotations DESC, element
