version: 3
recorded_at: '2027-01-01T03:43:13Z'
source: endpoint
route:
  dialect: anthropic-messages
  base_url: http://127.0.0.1:18702
  model: smollm2
  tool_update: unsupported
  prompt_update: false
  inline_tools: false
  extra_body: {}
  output_cap:
    max_tokens: 1
  trace: false
  limits:
    context_tokens: 1200
    output_tokens: 100
    tools: 5
methods:
- baseline
- accept
- deliver.calibrate
- deliver
- trace
- cache
scenarios:
- name: no-change
  cassette: no-change.c9be7147.yaml
  probes: baseline/unsupported deliver.calibrate/unsupported
  content: '{"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"steps":["turn",{"call":"read"},"turn"]}'
- name: append-one
  cassette: append-one.10cd1c9a.yaml
  probes: accept/addition-only deliver/addition-only cache/addition-only
  content: '{"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"steps":["turn",{"add":{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]}}},"turn"]}'
digest: 6dfc3b62f5cbf492
