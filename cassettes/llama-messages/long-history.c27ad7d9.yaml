version: 1
interactions: []
metadata:
  observations:
    accept/unsupported/long-history:
    - '{"question": "skipped", "step": 0, "exchanges": {}, "given": {"reason": "over-limit", "detail": "a request goes past limits.context_tokens"}}'
    deliver/unsupported/long-history:
    - '{"question": "skipped", "step": 0, "exchanges": {}, "given": {"reason": "over-limit", "detail": "a request goes past limits.context_tokens"}}'
  exchanges: {}
