"""Scripts that draw the art of the bundled games. Nothing needs them to build or play."""
