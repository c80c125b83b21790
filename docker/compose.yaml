name: framegraph

services:
  neo4j:
    image: neo4j:5.26-community
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?choose a password of 8 or more letters and digits}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_dbms_security_allow__csv__import__from__file__urls: "false"
      NEO4J_server_memory_heap_max__size: 1g
      NEO4J_server_memory_pagecache_size: 512m
      NEO4J_db_memory_transaction_max: 400m
    ports:
      - 127.0.0.1:7474:7474
      - 127.0.0.1:7687:7687
    volumes:
      - graph:/data
    healthcheck:
      test: ["CMD-SHELL", "wget --quiet --spider http://127.0.0.1:7474"]
      interval: 5s
      timeout: 5s
      retries: 60

  app:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    init: true
    depends_on:
      neo4j:
        condition: service_healthy
    environment:
      FRAMEGRAPH_URI: bolt://neo4j:7687
      NEO4J_USERNAME: neo4j
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:?choose a password of 8 or more letters and digits}
    ports:
      - 127.0.0.1:8501:8501
    volumes:
      - downloads:/var/lib/framegraph

volumes:
  graph:
  downloads:
