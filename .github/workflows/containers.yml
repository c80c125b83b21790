name: Containers

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    name: The test suite on containerised Neo4j
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m pip install uv
      - run: uv run pytest --neo4j container

  image:
    name: The image builds and serves a page
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: echo "NEO4J_PASSWORD=$(openssl rand -hex 16)" >> "$GITHUB_ENV"
      - run: docker compose -f docker/compose.yaml up --build --wait
      - run: docker compose -f docker/compose.yaml exec -T app framegraph status
      - if: always()
        run: docker compose -f docker/compose.yaml logs
