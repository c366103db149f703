# Recorded from `conformance serve --fault removals-refused`, on loopback.
version: 1
routes:
  gw:
    dialect: anthropic-messages
    base_url: http://127.0.0.1:8765
    model: m
    tool_update: in-history
    prompt_update: in-history
    headers: {x-team: "${TEAM}"}
    extra_body: {thinking: {type: disabled}}
    concurrency: 2
    timeout: 30
    budget: {requests: 500, tokens: 1000000}
    limits: {name_length: 64, tools: 2, context_tokens: 1000}
    price: {input: 1, cache_hit: 0.1, output: 2}
    known_failures:
      - {check: accept, kind: refused, mode: in-history, reason: The fault is switched on.}
adapters:
  own: {command: [node, driver.mjs], timeout: 30}
