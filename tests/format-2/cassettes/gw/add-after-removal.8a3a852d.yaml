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
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}}]}]}'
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
      - req_reference_35
    body:
      string: '{"id": "msg_35", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 11, "cache_read_input_tokens": 111, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"bash","description":"Run a shell command.","input_schema":{"type":"object","properties":{"command":{"type":"string"}},"required":["command"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"bash"}}]}]}'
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
      - req_reference_56
    body:
      string: '{"id": "msg_56", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 63, "cache_read_input_tokens": 122, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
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
      - req_reference_158
    body:
      string: '{"id": "msg_158", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 446, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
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
      - req_reference_165
    body:
      string: '{"id": "msg_165", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 446, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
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
      - req_reference_171
    body:
      string: '{"id": "msg_171", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 446, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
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
      - req_reference_162
    body:
      string: '{"id": "msg_162", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 446, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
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
      - req_reference_168
    body:
      string: '{"id": "msg_168", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 446, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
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
      - req_reference_175
    body:
      string: '{"id": "msg_175", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 446, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]},{"role":"system","content":[{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}}]}]}'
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
      - req_reference_177
    body:
      string: '{"id": "msg_177", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 54, "cache_read_input_tokens": 116, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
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
      - req_reference_134
    body:
      string: '{"id": "msg_134", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 122, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"never_declared"}}]}]}'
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
      - req_reference_188
    body:
      string: '{"id": "msg_188", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 122, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
metadata:
  observations:
    accept/in-history/add-after-removal:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [2]}, "given": {"change": "delta"}}'
    deliver/in-history/add-after-removal:
    - '{"question": "delta-counted", "step": 2, "exchanges": {"subject": [1], "before": [3, 4, 5, 6, 7], "after": [8, 9, 10, 11, 12], "text-before": [1], "text-after": [13], "equal-before": [1], "equal-after": [14], "simplest-before": [3, 4], "simplest-after": [8, 9], "undeclared": [15]}, "given": {"tool": "grep", "path": "removed"}}'
  exchanges:
    '4':
      attempt: 1
    '5':
      attempt: 2
    '6':
      attempt: 3
    '7':
      attempt: 4
    '9':
      attempt: 1
    '10':
      attempt: 2
    '11':
      attempt: 3
    '12':
      attempt: 4
