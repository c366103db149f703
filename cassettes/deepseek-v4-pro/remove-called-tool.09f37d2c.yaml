version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - application/json
      request-id:
      - stand-in-26
    body:
      string: '{"id":"stand-in-26","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":431,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"grep","input":{"pattern":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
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
      - application/json
      request-id:
      - stand-in-30
    body:
      string: '{"id":"stand-in-30","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":86,"cache_creation_input_tokens":0,"cache_read_input_tokens":375,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"grep","input":{"pattern":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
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
      - application/json
      request-id:
      - stand-in-34
    body:
      string: '{"id":"stand-in-34","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":28,"cache_creation_input_tokens":0,"cache_read_input_tokens":461,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"grep","input":{"pattern":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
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
      - application/json
      request-id:
      - stand-in-80
    body:
      string: '{"id":"stand-in-80","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":122,"cache_creation_input_tokens":0,"cache_read_input_tokens":415,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Conversation 989945."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"wide_tool_989945","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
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
      - application/json
      request-id:
      - stand-in-122
    body:
      string: '{"id":"stand-in-122","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":124,"cache_creation_input_tokens":0,"cache_read_input_tokens":355,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"wide_tool_989945","description":"Open a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note view.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Conversation 989945."}]}]}'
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
      - application/json
      request-id:
      - stand-in-116
    body:
      string: '{"id":"stand-in-116","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":233,"cache_creation_input_tokens":0,"cache_read_input_tokens":333,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/unsupported/remove-called-tool:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [2]}}'
    deliver/unsupported/remove-called-tool:
    - '{"question": "shown", "step": 3, "exchanges": {"before": [2], "after": [3]}, "given": {"paths": {"read": "listed"}, "at_least": 32}}'
    deliver.gone/unsupported/remove-called-tool:
    - '{"question": "gone", "step": 3, "exchanges": {"before": [4], "after": [5]}, "given": {"path": "removed", "at_least": 32}}'
  exchanges: {}
