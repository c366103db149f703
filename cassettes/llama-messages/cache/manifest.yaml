version: 1
recorded_at: '2026-12-25T19:25:41Z'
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
- deliver
- cache
probes:
  baseline/unsupported/no-change: baseline.unsupported.no-change.a89c4a3f.yaml
  accept/addition-only/append-one: accept.addition-only.append-one.25f2fd81.yaml
  deliver.calibrate/unsupported/one-tool: deliver.calibrate.unsupported.one-tool.a5c41e13.yaml
  deliver/addition-only/append-one: deliver.addition-only.append-one.00bd7bd8.yaml
  cache/addition-only/append-one: cache.addition-only.append-one.013c85c0.yaml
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
digest: 8e1f421f21d1f056
