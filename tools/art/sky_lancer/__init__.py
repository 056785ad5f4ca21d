"""Draws the art and the maps of Sky Lancer."""
