version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"bash","description":"Run a shell command.","input_schema":{"type":"object","properties":{"command":{"type":"string"}},"required":["command"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-7sheR8BRcoP0fkYqGVOYCRoSP1lQaD4N","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":201,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-ocoub8ACFW8ve4zXdHfSu1KrB5b0cwmu","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":108,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-eXAehW7Y1jdw5hwyrXYx1QXZzSQzl2pr","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":156,"output_tokens":1}}'
metadata:
  observations:
    accept/unsupported/remove-several:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    deliver/unsupported/remove-several:
    - '{"question": "shown", "step": 3, "exchanges": {"before": [1], "after": [2]}, "given": {"paths": {"read": "listed"}, "at_least": 32}}'
  exchanges: {}
