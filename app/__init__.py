"""The API and its faces."""
