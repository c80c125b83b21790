"""Graded scoring of role labellers."""
