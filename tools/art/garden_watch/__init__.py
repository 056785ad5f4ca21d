"""Draws the sprites, screens and levels of Garden Watch."""
