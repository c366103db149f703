version: 1
recorded_at: '2026-12-25T20:48:36Z'
source: endpoint
route:
  dialect: anthropic-messages
  base_url: http://127.0.0.1:18702
  model: smollm2
  tool_update: unsupported
  prompt_update: false
  inline_tools: false
  headers: null
  extra_body: {}
  output_cap:
    max_tokens: 1
  trace: false
  repeats: 3
  prefix_tokens: 600
checks:
- baseline
- accept
- deliver.calibrate
- deliver.estimate
- deliver
- cache
probes:
  baseline/unsupported/no-change: baseline.unsupported.no-change.ecd3033f.yaml
  accept/addition-only/append-one: accept.addition-only.append-one.5fedddf7.yaml
  deliver.calibrate/unsupported/one-tool: deliver.calibrate.unsupported.one-tool.9e534775.yaml
  deliver.estimate/unsupported/six-turns: deliver.estimate.unsupported.six-turns.55c3a0e1.yaml
  deliver/addition-only/append-one: deliver.addition-only.append-one.d3ac4a9d.yaml
  cache/addition-only/append-one: cache.addition-only.append-one.8bfcb7e1.yaml
scenarios:
- name: no-change
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - call: read
  - turn
- name: append-one
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: sql
      description: Run a query.
      input_schema:
        type: object
        properties:
          query:
            type: string
          rows:
            type: integer
            minimum: 1
        required:
        - query
  - turn
- name: one-tool
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - change:
      name: read
      description: Read a text file.
  - turn
- name: six-turns
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - history: 5
  - turn
digest: 2343a9c255af3e84
