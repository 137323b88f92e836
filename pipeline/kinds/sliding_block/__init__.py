"""Sliding-block puzzles. `model/sliding.py` defines the words."""
