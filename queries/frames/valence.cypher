// Which annotations realise this valence pattern? A row for each annotation.
// The pattern's parts are Element.PhraseType.Function, each matched by a different span.
// $pattern (pattern, e.g. Donor.NP.Ext Theme.NP.Obj): parts separated by spaces
// Empty: No annotation has this pattern.
WITH [part IN split($pattern, ' ') | split(part, '.')] AS parts
MATCH (:FrameElement {name: parts[0][0]})<-[:FILLS {phrase_type: parts[0][1], function: parts[0][2]}]-(annotation)
WITH DISTINCT annotation, parts
WHERE all(part IN tail(parts) WHERE EXISTS {
  (annotation)-[:FILLS {phrase_type: part[1], function: part[2]}]->(:FrameElement {name: part[0]})
})
MATCH (sentence)<-[:IN_SENTENCE]-(annotation)-[:OF_FRAME]->(frame)
RETURN sentence.text AS text, frame.name AS frame, [(annotation)-[:OF_UNIT]->(unit) | unit.name][0] AS unit,
       annotation.resource AS resource
ORDER BY frame, unit, text
