"""Readers of the items that `score` grades."""
