"""Inventing, repairing, pruning and naming categories."""
