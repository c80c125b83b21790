"""Frame semantics as one Neo4j graph."""
