version: 1
interactions: []
metadata:
  observations:
    accept/unsupported/schema-features:
    - '{"question": "skipped", "step": 0, "exchanges": {}, "given": {"reason": "over-limit", "detail": "a request goes past limits.tools"}}'
    deliver/unsupported/schema-features:
    - '{"question": "skipped", "step": 0, "exchanges": {}, "given": {"reason": "over-limit", "detail": "a request goes past limits.tools"}}'
  exchanges: {}
