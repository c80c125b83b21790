// Each frame's key, for relationships that end at it.
MATCH (frame:Frame)
RETURN frame.name AS name, frame._key AS key
