// The role graph, with each role's edges.
// $known (text, optional): the digest of a role graph that need not be sent again
MATCH (resource:Resource {name: 'roles', kind: 'roles'})
RETURN resource.digest AS digest, CASE WHEN resource.digest = $known THEN [] ELSE COLLECT {
  MATCH (role:Role {placed: true}) WHERE role._key IS NOT NULL
  RETURN [role.name, role.russian, role.aliases, role.match, role.note,
          [(role)-[edge:IS_A|ASSOCIATED_WITH]->(parent) WHERE edge._load IS NOT NULL | [
            edge.position, parent.name,
            CASE WHEN edge:ASSOCIATED_WITH THEN 'association' WHEN edge.indirect THEN 'in_domain' ELSE 'is_a' END,
            edge.origin]]]
  ORDER BY role.lineage
} END AS roles
