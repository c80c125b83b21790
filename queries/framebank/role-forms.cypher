// Which forms express which roles, and how often? A slot counts for each of its alternative forms and roles.
// $role (role, optional): only this role
// $form (slot-form, optional): only this form, such as за + Sacc
// $depth (depth, optional): collapse the roles to this depth; 1 is the domains
// $resource (dictionary, default framebank): the dictionary
// Empty: No slot of this dictionary matches.
WITH COLLECT {
  MATCH (role:Role) WHERE role.name IN [] + $role RETURN coalesce(role.lineage[$depth - 1], role.name)
} AS wanted
MATCH (construction:Construction {resource: $resource})-[:HAS_SLOT]->(slot)-[:HAS_ROLE]->(found)
UNWIND slot.forms AS form
WITH *, coalesce(found.lineage[$depth - 1], found.name) AS role
WHERE ($role IS NULL OR role IN wanted) AND ($form IS NULL OR form IN [] + $form OR slot.form IN [] + $form)
OPTIONAL MATCH (construction)-[:OF_LEXEME {verb: true}]->(verb)
RETURN role, form, count(DISTINCT slot) AS slots, count(DISTINCT verb) AS verbs, $resource AS resource
ORDER BY slots DESC, role, form
