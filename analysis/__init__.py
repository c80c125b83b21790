"""Arithmetic on arrays and records. Nothing here sees a file format or the database."""
