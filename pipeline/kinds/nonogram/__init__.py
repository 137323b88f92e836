"""Nonograms: black and white, colour, and with triangles."""
