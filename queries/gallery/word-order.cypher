// In which order do the target and the core elements of this frame stand, in each corpus?
// $frame (frame, e.g. Commerce_buy): the frame
// Empty: No annotation of this frame expresses a core element.
MATCH (:Frame {name: $frame})<-[:OF_FRAME]-(annotation)-[fill:FILLS {layer: 1}]->(element {core_type: 'Core'})
WHERE fill.start IS NOT NULL AND size(annotation.target_starts) > 0
WITH annotation, element, min(fill.start) AS start
WITH annotation, collect([start, element.name]) + [[annotation.target_starts[0], '(target)']] AS places
RETURN annotation.resource AS resource,
       COLLECT { UNWIND places AS place RETURN place[1] ORDER BY place } AS order, count(*) AS annotations
ORDER BY resource <> 'framenet', resource, annotations DESC, order
