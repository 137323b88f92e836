"""Turns shapes into PNG, SVG and PDF, one module each."""
