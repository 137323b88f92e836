"""Gridpress turns folders of art into graded, verified puzzle packs."""
