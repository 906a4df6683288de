"""Missions: their files, their steps and stars, and a child's way through the worlds."""
