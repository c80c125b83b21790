// Which roles does each construction of this Russian verb have, which English frame does it evoke,
// and which frames does FrameNet relate to that one? Of computed links only the first candidate is shown.
// $verb (verb, e.g. играть): the verb
// $resource (dictionary, default framebank): the dictionary
// Empty: No construction of this verb is linked to a frame. `framegraph link` computes links.
MATCH (lexeme:Lexeme {resource: $resource}) WHERE $verb IN [lexeme.lemma, lexeme.word]
MATCH (lexeme)<-[:OF_LEXEME]-(construction)-[link:CORRESPONDS_TO]->(frame:Frame) WHERE coalesce(link.rank, 1) = 1
RETURN construction.id AS construction, construction.pattern AS pattern,
       COLLECT {
         MATCH (construction)-[:HAS_SLOT]->(slot)-[:HAS_ROLE]->(role) RETURN role.name ORDER BY slot.place, role.name
       } AS roles,
       frame.name AS frame, link.origin AS origin, link.match AS match,
       COLLECT {
         MATCH (frame)-[:INHERITS_FROM|USES|SUBFRAME_OF|PERSPECTIVE_ON|PRECEDES|CAUSATIVE_OF
                        |INCHOATIVE_OF|SEE_ALSO|METAPHOR_OF]-(other)
         RETURN DISTINCT other.name AS name ORDER BY name
       } AS related_frames
ORDER BY construction, origin DESC, frame
