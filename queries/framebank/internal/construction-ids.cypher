// The IDs of a dictionary's constructions.
// $resource (dictionary, default framebank): the dictionary
MATCH (construction:Construction {resource: $resource})
RETURN construction.id AS construction
