version: 1
recorded_at: '2026-12-25T20:48:34Z'
source: stand-in
stand_in: deepseek-recipe
route:
  dialect: anthropic-messages
  base_url: https://api.deepseek.com/anthropic
  model: deepseek-flash
  tool_update: addition-only
  prompt_update: true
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
  baseline/unsupported/no-change: baseline.unsupported.no-change.c70d5c78.yaml
  accept/addition-only/append-one: accept.addition-only.append-one.131753bc.yaml
  deliver.calibrate/unsupported/one-tool: deliver.calibrate.unsupported.one-tool.cb25f8ec.yaml
  deliver.estimate/unsupported/six-turns: deliver.estimate.unsupported.six-turns.97218917.yaml
  deliver/addition-only/append-one: deliver.addition-only.append-one.b598e224.yaml
  cache/addition-only/append-one: cache.addition-only.append-one.d502688e.yaml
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
digest: 519e7f666d60467d
