"""Experiments on a garden: the chart of one run, and sweeps over settings and seeds."""
