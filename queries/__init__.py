"""The named Cypher queries, their runner and the read-only guard."""
