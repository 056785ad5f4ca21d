"""The overworld of Dust & Treads."""
