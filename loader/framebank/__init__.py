"""Readers of the Russian FrameBank and its role graph."""
