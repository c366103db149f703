version: 3
recorded_at: '2027-01-01T03:43:10Z'
source: stand-in
stand_in: deepseek-recipe
route:
  dialect: anthropic-messages
  base_url: https://api.deepseek.com/anthropic
  model: deepseek-flash
  tool_update: addition-only
  prompt_update: true
  inline_tools: false
  extra_body:
    thinking:
      type: disabled
  output_cap:
    max_tokens: 1
  trace: false
methods:
- baseline
- accept
- deliver.calibrate
- deliver
- trace
- cache
scenarios:
- name: no-change
  cassette: no-change.ffe999c1.yaml
  probes: baseline/unsupported deliver.calibrate/unsupported
  content: '{"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"steps":["turn",{"call":"read"},"turn"]}'
- name: append-one
  cassette: append-one.78d45f69.yaml
  probes: accept/addition-only deliver/addition-only cache/addition-only
  content: '{"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"steps":["turn",{"add":{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]}}},"turn"]}'
digest: 1f79d2f9461af502
