"""The people, tanks and interface of Dust & Treads."""
