"""The Neo4j server that framegraph runs for users who have none."""
