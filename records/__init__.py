"""Frozen, typed records that pass between the layers, and the errors that users see."""
