"""Loopback ports, for the faces that serve a page."""

from ...store.server.ports import LOOPBACK, free_port, is_listening

__all__ = ["LOOPBACK", "free_port", "is_listening"]
