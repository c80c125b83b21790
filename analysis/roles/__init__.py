"""Arithmetic on the role graph and on constructions."""
