"""The ruins, the camp and the wilderness."""
