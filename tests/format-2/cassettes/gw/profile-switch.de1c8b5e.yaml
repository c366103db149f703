version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - req_reference_31
    body:
      string: '{"id": "msg_31", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 63, "cache_read_input_tokens": 48, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"bash","description":"Run a shell command.","input_schema":{"type":"object","properties":{"command":{"type":"string"}},"required":["command"]},"defer_loading":true},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"bash"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"read"}}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      request-id:
      - req_reference_93
    body:
      string: '{"id": "msg_93", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 71, "cache_read_input_tokens": 174, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"bash","description":"Run a shell note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note command.","input_schema":{"type":"object","properties":{"command":{"type":"string"}},"required":["command"]},"defer_loading":true},{"name":"sql","description":"Run a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"bash"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"read"}}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      request-id:
      - req_reference_257
    body:
      string: '{"id": "msg_257", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 219, "cache_read_input_tokens": 122, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"spare_00","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_01","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_02","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_03","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_04","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_05","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_06","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_07","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_08","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_09","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_10","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_11","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"bash","description":"Run a shell command.","input_schema":{"type":"object","properties":{"command":{"type":"string"}},"required":["command"]},"defer_loading":true},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"bash"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"read"}}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      request-id:
      - req_reference_260
    body:
      string: '{"id": "msg_260", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 123, "cache_read_input_tokens": 446, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"spare_00","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_01","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_02","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_03","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_04","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_05","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_06","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_07","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_08","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_09","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_10","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_11","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"bash","description":"Run a shell command.","input_schema":{"type":"object","properties":{"command":{"type":"string"}},"required":["command"]},"defer_loading":true},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"bash"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"read"}}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      request-id:
      - req_reference_268
    body:
      string: '{"id": "msg_268", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 569, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"spare_00","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_01","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_02","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_03","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_04","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_05","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_06","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_07","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_08","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_09","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_10","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_11","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"bash","description":"Run a shell command.","input_schema":{"type":"object","properties":{"command":{"type":"string"}},"required":["command"]},"defer_loading":true},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"bash"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"read"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_00"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_01"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_02"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_03"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_04"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_05"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_06"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_07"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_08"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_09"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_10"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_11"}}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      request-id:
      - req_reference_265
    body:
      string: '{"id": "msg_265", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 569, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"spare_00","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_01","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_02","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_03","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_04","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_05","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_06","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_07","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_08","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_09","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_10","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_11","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"bash","description":"Run a shell command.","input_schema":{"type":"object","properties":{"command":{"type":"string"}},"required":["command"]},"defer_loading":true},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"bash"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"read"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_00"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_01"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_02"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_03"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_04"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_05"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_06"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_07"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_08"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_09"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_10"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_11"}}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      request-id:
      - req_reference_270
    body:
      string: '{"id": "msg_270", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 569, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"bash","description":"Run a shell command.","input_schema":{"type":"object","properties":{"command":{"type":"string"}},"required":["command"]},"defer_loading":true},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"bash"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"read"}}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      request-id:
      - req_reference_274
    body:
      string: '{"id": "msg_274", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 123, "cache_read_input_tokens": 170, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"bash","description":"Run a shell command.","input_schema":{"type":"object","properties":{"command":{"type":"string"}},"required":["command"]},"defer_loading":true},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"bash"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      request-id:
      - req_reference_279
    body:
      string: '{"id": "msg_279", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 245, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"spare_00","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_01","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_02","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_03","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_04","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_05","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_06","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_07","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_08","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_09","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_10","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_11","description":"A spare.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      request-id:
      - req_reference_143
    body:
      string: '{"id": "msg_143", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 350, "cache_read_input_tokens": 96, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"spare_00","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_01","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_02","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_03","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_04","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_05","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_06","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_07","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_08","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_09","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_10","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_11","description":"A spare.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      request-id:
      - req_reference_152
    body:
      string: '{"id": "msg_152", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 446, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"spare_00","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_01","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_02","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_03","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_04","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_05","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_06","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_07","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_08","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_09","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_10","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_11","description":"A spare.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_00"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_01"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_02"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_03"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_04"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_05"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_06"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_07"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_08"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_09"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_10"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_11"}}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      request-id:
      - req_reference_147
    body:
      string: '{"id": "msg_147", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 446, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"spare_00","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_01","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_02","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_03","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_04","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_05","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_06","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_07","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_08","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_09","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_10","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_11","description":"A spare.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_00"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_01"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_02"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_03"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_04"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_05"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_06"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_07"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_08"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_09"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_10"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_11"}}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      request-id:
      - req_reference_154
    body:
      string: '{"id": "msg_154", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 446, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"bash","description":"Run a shell command.","input_schema":{"type":"object","properties":{"command":{"type":"string"}},"required":["command"]},"defer_loading":true},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"bash"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"sql"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"read"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"never_declared"}}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      request-id:
      - req_reference_283
    body:
      string: '{"id": "msg_283", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 245, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
metadata:
  observations:
    accept/in-history/profile-switch:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    deliver/in-history/profile-switch:
    - '{"question": "shown", "step": 2, "exchanges": {"before": [1], "after": [2]}, "given": {"paths": {"bash": "added", "": "withheld"}, "at_least": 72, "at_most": 120}}'
    - '{"question": "delta-counted", "step": 2, "exchanges": {"subject": [1], "before": [3, 4], "after": [5, 6], "text-before": [1], "text-after": [7], "equal-before": [1], "equal-after": [8], "simplest-before": [9, 10], "simplest-after": [11, 12], "undeclared": [13]}, "given": {"tool": "read", "path": "removed"}}'
  exchanges:
    '4':
      attempt: 1
    '6':
      attempt: 1
    '10':
      attempt: 1
    '12':
      attempt: 1
