"""The parts of the Python generator."""
