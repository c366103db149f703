"""Usage: python -m benchmarks [NAME ...]. Exits 1 if a target is missed."""

import sys

from benchmarks import agents, audit, counts, gate, live, scaling, shrinking

BENCHMARKS = {
    "startup": gate.startup,
    "replay": gate.replay,
    "throughput": live.throughput,
    "concurrency": live.concurrency,
    "requests": counts.requests,
    "verdicts": counts.verdicts,
    "shrinking": shrinking.shrinking,
    "agents": agents.agents,
    "audit": audit.audit,
    "scaling": scaling.scaling,
}

missed = False
for name in sys.argv[1:] or BENCHMARKS:
    for figure in BENCHMARKS[name]():
        print(figure, flush=True)
        missed |= not figure.holds
sys.exit(missed)
