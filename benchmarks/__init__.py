"""Speed and cost, each as a ratio taken in one run. docs/performance.md has the figures."""
