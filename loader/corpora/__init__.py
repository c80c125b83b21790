"""Readers of frame-annotated corpora."""
