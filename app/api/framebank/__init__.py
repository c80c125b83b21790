"""The role graph and the Russian FrameBank."""
