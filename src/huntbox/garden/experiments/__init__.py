"""Questioning a garden: the figure of one run, and sweeps over settings and seeds."""
