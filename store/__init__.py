"""Neo4j: the managed server, connections, the schema and the one writer."""
