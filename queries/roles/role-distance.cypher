// How alike are two roles? Leave out either to get it for every role.
// `length` counts the edges of a shortest path of any kind. The other measures use only is-a edges:
// Wu and Palmer 1994, Leacock and Chodorow 1998, and Resnik 1995 and Lin 1998 on the information content of
// Seco, Veale and Hayes 2004. `origin` is model-labelled if a model placed either role.
// $source (role, optional): the first role
// $target (role, optional): the second role
// $depth (depth, optional): collapse the roles to this depth first; 1 is the domains
// Empty: There are no such roles in the role graph. `framegraph add roles` adds it.
MATCH (each:Role {placed: true})
WITH max(each.depth) + 1 AS levels
MATCH (given:Role {placed: true})
WITH levels, given,
     CASE WHEN $source IS NULL THEN given.depth > 0 ELSE given.name IN [] + $source END AS is_source,
     CASE WHEN $target IS NULL THEN given.depth > 0 ELSE given.name IN [] + $target END AS is_target
WHERE is_source OR is_target
MATCH (role:Role {name: coalesce(given.lineage[$depth - 1], given.name), placed: true})
WITH levels, role, max(is_source) AS is_source, max(is_target) AS is_target
MATCH climb = (role)-[:IS_A*0..]->(ancestor)
WITH levels, role, is_source, is_target, ancestor, min(length(climb)) AS steps,
     max(any(edge IN relationships(climb) WHERE edge.origin = 'model-labelled')) AS guessed
WITH levels, role, is_source, is_target, collect(ancestor) AS above, collect(steps) AS steps, max(guessed) AS guessed
WITH levels, collect({role: role, above: above, steps: steps, guessed: guessed, source: is_source, target: is_target}) AS ends
UNWIND [one IN ends WHERE one.source] AS a
UNWIND [one IN ends WHERE one.target] AS b
CALL (a, b) {
  UNWIND range(0, size(a.above) - 1) AS i
  UNWIND [j IN range(0, size(b.above) - 1) WHERE b.above[j] = a.above[i]] AS j
  WITH a.above[i] AS ancestor, a.steps[i] + b.steps[j] AS steps
  WITH ancestor, steps, 2.0 * (ancestor.depth + 1) / (steps + 2 * (ancestor.depth + 1)) AS wu_palmer
  ORDER BY wu_palmer DESC, ancestor.name
  RETURN collect(ancestor.name)[0] AS ancestor, max(wu_palmer) AS wu_palmer, min(steps) AS steps,
         max(ancestor.information) AS resnik
}
WITH levels, a.role AS first, b.role AS last, a.guessed OR b.guessed AS guessed, ancestor, wu_palmer, steps, resnik
MATCH found = shortestPath((first)-[:IS_A|ASSOCIATED_WITH*0..]-(last))
RETURN first.name AS source, last.name AS target, length(found) AS length, ancestor,
       coalesce(first.domain = last.domain, false) AS same_domain,
       first.domain IS NOT NULL AND first.lineage[..2] = last.lineage[..2] AS same_subdomain,
       wu_palmer, -log((steps + 1.0) / (2 * levels)) AS leacock_chodorow, resnik,
       CASE WHEN first = last THEN 1.0 ELSE 2 * resnik / (first.information + last.information) END AS lin,
       CASE WHEN guessed THEN 'model-labelled' ELSE [(first)-[edge:IS_A]->() | edge.origin][0] END AS origin,
       first.russian AS source_russian, last.russian AS target_russian
ORDER BY source, length, target
