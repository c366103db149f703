"""Runs a route's probes, live or from a recording, and sums them up."""
