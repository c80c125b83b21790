"""Grading a role labeller."""
