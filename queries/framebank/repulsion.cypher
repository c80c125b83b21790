// How strongly do the verbs of a dictionary tell two roles apart? Leave out either role to get it for every role.
// repulsion = (together + apart) / sqrt(source_verbs * target_verbs), after Lyashevskaya and Kashkin 2014.
// `together` counts the verbs that have both roles in one pattern, and `apart` the other verbs that have both.
// A slot counts for each role of a mixed, alternative or metaphorical label. A slot that names both roles of a pair
// does not tell them apart, so it counts for neither `together` nor `apart`. Adjuncts and examples never count.
// $source (role, optional): the first role
// $target (role, optional): the second role
// $resource (dictionary, default framebank): the dictionary
// $depth (depth, optional): collapse the roles to this depth first; 1 is the domains
// $plain (boolean, default false): count only labels that are one role and no metaphor
// $min_verbs (integer, default 5): with fewer verbs for either role, the repulsion is null and `note` says why
// Empty: This dictionary has no two roles to compare.
CALL () {
  CALL () {
    MATCH (verb:Lexeme {resource: $resource})<-[:OF_LEXEME {verb: true}]-(pattern)-[:HAS_SLOT]->(slot)-[has:HAS_ROLE]->(role)
    RETURN verb, pattern, slot, has, role
    UNION ALL
    MATCH (verb:Lexeme {resource: $resource})-[has:HAS_ROLE]->(role)
    RETURN verb, null AS pattern, has.label AS slot, has, role
  }
  WITH * WHERE NOT ($plain AND (has.mixed OR has.alternative OR has.metaphorical))
  WITH verb, pattern, slot, collect(DISTINCT coalesce(role.lineage[$depth - 1], role.name)) AS roles
  WITH verb, pattern, collect(roles) AS slots
  WITH verb, collect(DISTINCT slots) AS patterns, count(pattern) AS known_patterns
  UNWIND patterns AS slots UNWIND slots AS roles
  WITH verb, patterns, known_patterns, collect(DISTINCT roles) AS slots
  RETURN collect({lemma: verb.lemma, patterns: patterns, slots: slots}) AS verbs, sum(known_patterns) > 0 AS has_patterns
}
CALL (verbs) {
  // The roles that were asked for take part even if no verb has them.
  CALL (verbs) {
    UNWIND verbs AS verb UNWIND verb.slots AS roles UNWIND roles AS name
    RETURN name, verb.lemma AS lemma, $source IS NULL AS is_source, $target IS NULL AS is_target
    UNION ALL
    MATCH (role:Role) WHERE role.name IN coalesce([] + $source, []) + coalesce([] + $target, [])
    RETURN coalesce(role.lineage[$depth - 1], role.name) AS name, null AS lemma,
           coalesce(role.name IN [] + $source, false) AS is_source, coalesce(role.name IN [] + $target, false) AS is_target
  }
  WITH name, count(DISTINCT lemma) AS count, max(is_source) AS is_source, max(is_target) AS is_target
  WITH {name: name, count: count, russian: COLLECT { MATCH (role:Role {name: name}) RETURN role.russian }[0]} AS role,
       is_source, is_target
  RETURN collect(CASE WHEN is_source THEN role END) AS sources, collect(CASE WHEN is_target THEN role END) AS targets
}
CALL (verbs, sources, targets) {
  CALL (verbs, sources, targets) {
    UNWIND sources AS first UNWIND targets AS last
    WITH first, last
    WHERE CASE WHEN $source IS NULL AND $target IS NULL THEN first.name < last.name
               ELSE first.name <> last.name OR ($source IS NOT NULL AND $target IS NOT NULL) END
    RETURN first.name AS a, last.name AS b, [first, last] AS pair, null AS lemma, null AS together
    UNION ALL
    WITH verbs, [role IN sources | role.name] AS wanted
    UNWIND verbs AS verb
    // The last round takes all the verb's slots as if they were one pattern.
    UNWIND range(0, size(verb.patterns)) AS round
    WITH wanted, verb.lemma AS lemma, round < size(verb.patterns) AS together,
         coalesce(verb.patterns[round], verb.slots) AS slots
    UNWIND slots AS one UNWIND [a IN one WHERE $source IS NULL OR a IN wanted] AS a
    UNWIND [other IN slots WHERE NOT a IN other] AS other
    UNWIND [b IN other WHERE NOT b IN one AND (a < b OR coalesce($source, $target) IS NOT NULL)] AS b
    RETURN a, b, null AS pair, lemma, max(together) AS together
  }
  WITH * ORDER BY lemma
  WITH a, b, collect(pair)[0] AS pair, collect(CASE WHEN together THEN lemma END) AS together_verbs,
       collect(CASE WHEN NOT together THEN lemma END) AS apart_verbs
  WHERE pair IS NOT NULL
  RETURN pair[0] AS first, pair[1] AS last, together_verbs, apart_verbs
}
WITH *, size(together_verbs) + size(apart_verbs) AS both,
     [role IN [first, last] WHERE role.count < $min_verbs OR role.count = 0][0] AS scarce
RETURN first.name AS source, last.name AS target,
       CASE WHEN scarce IS NULL AND first <> last THEN both / sqrt(first.count * last.count) END AS repulsion,
       first.count AS source_verbs, last.count AS target_verbs, both,
       CASE WHEN has_patterns THEN size(together_verbs) END AS together,
       CASE WHEN has_patterns THEN size(apart_verbs) END AS apart,
       $resource AS dictionary, size(verbs) AS dictionary_verbs,
       CASE WHEN first = last THEN 'the same role'
            WHEN scarce IS NOT NULL THEN 'too few verbs: ' + scarce.name + ' has ' + toString(scarce.count)
            WHEN NOT has_patterns THEN 'no patterns, so together and apart are unknown' END AS note,
       first.russian AS source_russian, last.russian AS target_russian,
       CASE WHEN has_patterns THEN together_verbs END AS together_verbs,
       CASE WHEN has_patterns THEN apart_verbs END AS apart_verbs,
       CASE WHEN NOT has_patterns THEN together_verbs + apart_verbs END AS both_verbs
ORDER BY repulsion IS NULL, repulsion DESC, source, target
