"""Learning from concept-tagged sentences."""
