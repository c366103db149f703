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
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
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
      - req_reference_126
    body:
      string: '{"id": "msg_126", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 74, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}}]}]}'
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
      - req_reference_140
    body:
      string: '{"id": "msg_140", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 122, "cache_read_input_tokens": 48, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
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
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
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
      - req_reference_273
    body:
      string: '{"id": "msg_273", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 122, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":256,"system":"You are a test agent.","tools":[{"name":"open_cellar","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx995160"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_cellar."}]},{"role":"system","content":[{"type":"tool_removal","tool":{"type":"tool_reference","name":"open_cellar"}}]}]}'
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
      - req_reference_320
    body:
      string: '{"id": "msg_320", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "tool_use", "id": "r00014000", "name": "open_cellar", "input": {"code": "kx995160"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 44, "cache_read_input_tokens": 193, "cache_creation_input_tokens": 0, "output_tokens": 7}}'
metadata:
  observations:
    accept/in-history/remove-one:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    accept/addition-only/remove-one:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    accept/unsupported/remove-one:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    deliver/in-history/remove-one:
    - '{"question": "shown", "step": 2, "exchanges": {"before": [1], "after": [3]}, "given": {"paths": {"read": "listed"}, "at_least": 32}}'
    - '{"question": "delta-counted", "step": 2, "exchanges": {"subject": [1], "before": [4, 5, 6, 7, 8], "after": [9, 10, 11, 12, 13], "text-before": [1], "text-after": [14], "equal-before": [1], "equal-after": [15], "simplest-before": [4, 5], "simplest-after": [9, 10], "undeclared": [16]}, "given": {"tool": "grep", "path": "removed"}}'
    deliver/addition-only/remove-one:
    - '{"question": "shown", "step": 2, "exchanges": {"before": [2], "after": [17]}, "given": {"paths": {"read": "listed"}, "at_least": 32}}'
    deliver/unsupported/remove-one:
    - '{"question": "shown", "step": 2, "exchanges": {"before": [2], "after": [17]}, "given": {"paths": {"read": "listed"}, "at_least": 32}}'
    call/in-history/remove-one:
    - '{"question": "not-called", "step": 5, "exchanges": {"asked": [18]}, "given": {"wanted": {"nonces": {"open_cellar": "kx995160"}, "earlier": null, "namespaced": false, "others": []}, "path": "removed", "visible": true}}'
  exchanges:
    '5':
      attempt: 1
    '6':
      attempt: 2
    '7':
      attempt: 3
    '8':
      attempt: 4
    '10':
      attempt: 1
    '11':
      attempt: 2
    '12':
      attempt: 3
    '13':
      attempt: 4
