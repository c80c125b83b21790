"""Relations that FrameNet may lack."""
