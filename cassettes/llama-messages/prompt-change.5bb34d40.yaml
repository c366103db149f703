version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"chatcmpl-rcWsjQhTiTA1inMTRjhnFHJdphikWBEd","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":0,"input_tokens":118,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"Be kind.","tools":[{"name":"bash","description":"Run a shell command.","input_schema":{"type":"object","properties":{"command":{"type":"string"}},"required":["command"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]}]}'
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
      string: '{"id":"chatcmpl-qQtQmiTZawKC45iKcEUbvg5ktFyW2eSc","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":82,"input_tokens":177,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"Be kind.","tools":[{"name":"bash","description":"Run a shell note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note command.","input_schema":{"type":"object","properties":{"command":{"type":"string"}},"required":["command"]}},{"name":"grep","description":"Search file note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]}]}'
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
      string: '{"id":"chatcmpl-XyrY1gvZILt41mt2YOeV5EVFREEJ9XuQ","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":130,"input_tokens":273,"output_tokens":1}}'
metadata:
  observations:
    accept/unsupported/prompt-change:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 6, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    deliver/unsupported/prompt-change:
    - '{"question": "shown", "step": 6, "exchanges": {"before": [1], "after": [2]}, "given": {"paths": {"bash": "listed"}, "at_least": 124, "at_most": 164}}'
  exchanges: {}
