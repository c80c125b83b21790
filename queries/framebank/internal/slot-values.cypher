// The forms, classes or ranks that slots have, whole and as alternatives.
// $property (text, e.g. form): form, class or rank
MATCH (slot:Slot) WHERE slot[$property] IS NOT NULL
WITH DISTINCT slot[$property] AS whole,
     CASE $property WHEN 'form' THEN slot.forms WHEN 'class' THEN slot.classes ELSE split(slot.rank, ' / ') END AS parts
UNWIND parts + whole AS name
RETURN DISTINCT name
