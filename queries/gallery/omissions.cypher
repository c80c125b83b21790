// Which elements of this frame are left unsaid, and how? DNI: known from context. INI: left vague.
// CNI: dropped by a construction such as the passive. Counts are annotations.
// $frame (frame, e.g. Commerce_buy): the frame
// $resource (resource, default framenet): the corpus
// Empty: This corpus annotates no elements of this frame.
MATCH (:Frame {name: $frame})<-[:OF_FRAME]-(annotation {resource: $resource})-[fill:FILLS]->(element)
RETURN element.name AS element, element.core_type AS core_type,
       count(DISTINCT CASE WHEN fill.start IS NOT NULL THEN annotation END) AS expressed,
       count(DISTINCT CASE fill.null_type WHEN 'DNI' THEN annotation END) AS dni,
       count(DISTINCT CASE fill.null_type WHEN 'INI' THEN annotation END) AS ini,
       count(DISTINCT CASE fill.null_type WHEN 'CNI' THEN annotation END) AS cni
ORDER BY dni + ini + cni DESC, expressed DESC, element
