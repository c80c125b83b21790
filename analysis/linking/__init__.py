"""FrameNet frames for FrameBank's constructions."""
