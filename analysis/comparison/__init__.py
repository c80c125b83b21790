"""Which frames carry over from one corpus to another."""
