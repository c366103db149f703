# Recorded on loopback from `conformance serve`, with the faults that known_failures names.
version: 1
routes:
  gw:
    dialect: anthropic-messages
    base_url: http://127.0.0.1:8765
    model: m
    tool_update: in-history
    prompt_update: in-history
    revision: 1
    rate: {requests: 60000}
    limits: {name_length: 64, tools: 16, context_tokens: 3000, output_tokens: 256}
    schema_losses: [ref] # refs-lost
    tools: tools.json
    scenarios: scenario.yaml
    known_failures:
      - {check: accept, kind: refused, reason: long-names-refused}
      - {check: deliver, kind: dropped, reason: removals-dropped}
      - {check: call, kind: garbled, reason: streamed-arguments-lost}
