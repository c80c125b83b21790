// Which elements does a corpus give to FrameNet's frames that FrameNet does not?
// $resource (resource, optional): only this corpus
// Empty: Every element of an annotated FrameNet frame is FrameNet's own.
MATCH (frame:Frame)-[:HAS_PROTO_ELEMENT]->(element:ProtoElement)
WHERE $resource IS NULL OR element.resource = $resource
RETURN element.resource AS resource, frame.name AS frame, element.name AS element,
       COUNT { (element)<-[:FILLS]-(:Annotation) } AS spans
ORDER BY resource, spans DESC, frame, element
