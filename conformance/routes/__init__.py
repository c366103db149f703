"""routes.yaml: what each route declares, and how to reach it."""
