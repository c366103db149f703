"""From results to a verdict: claims, faults, waivers and drift. Pure."""
