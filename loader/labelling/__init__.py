"""Readers of the labeller's phrases and rules."""
