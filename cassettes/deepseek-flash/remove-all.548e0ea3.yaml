version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - stand-in-1
    body:
      string: '{"id":"stand-in-1","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":363,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]}]}'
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
      - stand-in-3
    body:
      string: '{"id":"stand-in-3","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":90,"cache_creation_input_tokens":0,"cache_read_input_tokens":363,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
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
      string: '{"id":"stand-in-34","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":135,"cache_creation_input_tokens":0,"cache_read_input_tokens":23,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]}]}'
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
      - stand-in-38
    body:
      string: '{"id":"stand-in-38","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":180,"cache_creation_input_tokens":0,"cache_read_input_tokens":329,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]}]}'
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
      - stand-in-106
    body:
      string: '{"id":"stand-in-106","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":292,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","messages":[{"role":"user","content":[{"type":"text","text":"Conversation 852653."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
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
      - stand-in-172
    body:
      string: '{"id":"stand-in-172","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":45,"cache_creation_input_tokens":0,"cache_read_input_tokens":28,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"wide_tool_852653","description":"Open a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note view.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Conversation 852653."}]}]}'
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
      - stand-in-168
    body:
      string: '{"id":"stand-in-168","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":233,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/addition-only/remove-all:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [1]}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [3]}, "given": {"change": "list"}}'
    accept/unsupported/remove-all:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [1]}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [3]}, "given": {"change": "list"}}'
    deliver/addition-only/remove-all:
    - '{"question": "shown", "step": 5, "exchanges": {"before": [3], "after": [4]}, "given": {"paths": {"grep": "listed"}, "at_least": 32}}'
    deliver/unsupported/remove-all:
    - '{"question": "shown", "step": 5, "exchanges": {"before": [3], "after": [4]}, "given": {"paths": {"grep": "listed"}, "at_least": 32}}'
    deliver.gone/addition-only/remove-all:
    - '{"question": "gone", "step": 2, "exchanges": {"before": [5], "after": [6]}, "given": {"path": "removed", "at_least": 32}}'
  exchanges: {}
