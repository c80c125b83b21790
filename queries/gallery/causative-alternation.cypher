// Which verbs name both a change and its causing, as break does in "it broke" and "she broke it"?
// $resource (resource, default framenet): the corpus
// Empty: No verb of this corpus evokes both frames of a causative relation.
MATCH (cause:Frame)-[:CAUSATIVE_OF]->(change:Frame)
WITH cause, change,
     COLLECT { MATCH (change)<-[:EVOKES]-(unit {resource: $resource, pos: 'v'}) RETURN unit.lemma } AS plain
MATCH (cause)<-[:EVOKES]-(unit {resource: $resource, pos: 'v'}) WHERE unit.lemma IN plain
RETURN DISTINCT unit.lemma AS verb, cause.name AS causative, change.name AS caused
ORDER BY verb, causative, caused
