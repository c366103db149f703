version: 1
recorded_at: '2026-12-25T20:48:35Z'
source: stand-in
stand_in: deepseek-recipe
route:
  dialect: anthropic-messages
  base_url: https://api.deepseek.com/anthropic
  model: deepseek-v4-pro
  tool_update: unsupported
  prompt_update: false
  inline_tools: false
  headers: null
  extra_body:
    thinking:
      type: disabled
  output_cap:
    max_tokens: 1
  trace: false
  repeats: 3
  prefix_tokens: 5000
checks:
- baseline
- accept
- deliver.calibrate
- deliver.estimate
- deliver
- cache
probes:
  baseline/unsupported/no-change: baseline.unsupported.no-change.a0073b85.yaml
  accept/addition-only/append-one: accept.addition-only.append-one.9bcba6d4.yaml
  deliver.calibrate/unsupported/one-tool: deliver.calibrate.unsupported.one-tool.f84a54d0.yaml
  deliver.estimate/unsupported/six-turns: deliver.estimate.unsupported.six-turns.5680a566.yaml
  deliver/addition-only/append-one: deliver.addition-only.append-one.c3a57972.yaml
  cache/addition-only/append-one: cache.addition-only.append-one.299fb647.yaml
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
digest: 84afcf9a31609ce4
