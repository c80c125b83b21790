"""The reader of Berkeley FrameNet releases."""
