version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - req_reference_2
    body:
      string: '{"id": "msg_2", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 63, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"grep"}}]}]}'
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
      - req_reference_24
    body:
      string: '{"id": "msg_24", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 62, "cache_read_input_tokens": 63, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"grep"}}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"grep","input":{"pattern":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]}]}'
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
      - req_reference_53
    body:
      string: '{"id": "msg_53", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 8, "cache_read_input_tokens": 125, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"grep"}}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"grep","input":{"pattern":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}}]}]}'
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
      - req_reference_61
    body:
      string: '{"id": "msg_61", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 144, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"grep"}}]}]}'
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
      - req_reference_191
    body:
      string: '{"id": "msg_191", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 99, "cache_read_input_tokens": 74, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"grep"}}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"grep","input":{"pattern":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}}]}]}'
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
      - req_reference_195
    body:
      string: '{"id": "msg_195", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 70, "cache_read_input_tokens": 122, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"defer_loading":true},{"name":"spare_00","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_01","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_02","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_03","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_04","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_05","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_06","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_07","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_08","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_09","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_10","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_11","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"grep"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_00"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_01"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_02"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_03"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_04"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_05"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_06"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_07"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_08"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_09"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_10"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_11"}}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"grep","input":{"pattern":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}}]}]}'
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
      - req_reference_200
    body:
      string: '{"id": "msg_200", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 379, "cache_read_input_tokens": 125, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"defer_loading":true},{"name":"spare_00","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_01","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_02","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_03","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_04","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_05","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_06","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_07","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_08","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_09","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_10","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_11","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"grep"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_00"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_01"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_02"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_03"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_04"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_05"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_06"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_07"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_08"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_09"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_10"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_11"}}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"grep","input":{"pattern":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}}]}]}'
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
      - req_reference_207
    body:
      string: '{"id": "msg_207", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 504, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"defer_loading":true},{"name":"spare_00","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_01","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_02","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_03","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_04","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_05","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_06","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_07","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_08","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_09","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_10","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_11","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"grep"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_00"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_01"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_02"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_03"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_04"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_05"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_06"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_07"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_08"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_09"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_10"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_11"}}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"grep","input":{"pattern":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_00"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_01"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_02"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_03"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_04"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_05"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_06"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_07"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_08"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_09"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_10"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_11"}}]}]}'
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
      - req_reference_203
    body:
      string: '{"id": "msg_203", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 504, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"defer_loading":true},{"name":"spare_00","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_01","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_02","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_03","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_04","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_05","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_06","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_07","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_08","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_09","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_10","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_11","description":"A spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"grep"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_00"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_01"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_02"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_03"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_04"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_05"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_06"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_07"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_08"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_09"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_10"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"spare_11"}}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"grep","input":{"pattern":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_00"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_01"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_02"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_03"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_04"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_05"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_06"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_07"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_08"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_09"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_10"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_11"}}]}]}'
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
      - req_reference_211
    body:
      string: '{"id": "msg_211", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 504, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"grep"}}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"grep","input":{"pattern":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]},{"role":"system","content":[{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}}]}]}'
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
      - req_reference_214
    body:
      string: '{"id": "msg_214", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 54, "cache_read_input_tokens": 138, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"grep"}}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"grep","input":{"pattern":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]}]}'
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
      - req_reference_218
    body:
      string: '{"id": "msg_218", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 144, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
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
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"grep"}}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"grep","input":{"pattern":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"never_declared"}}]}]}'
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
      - req_reference_219
    body:
      string: '{"id": "msg_219", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 144, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
metadata:
  observations:
    accept/in-history/remove-added-tool:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [2]}}'
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [3]}, "given": {"change": "delta"}}'
    deliver/in-history/remove-added-tool:
    - '{"question": "shown", "step": 2, "exchanges": {"before": [1], "after": [4]}, "given": {"paths": {"grep": "added", "": "withheld"}, "at_least": 24, "at_most": 72}}'
    - '{"question": "shown", "step": 5, "exchanges": {"before": [3], "after": [5]}, "given": {"paths": {"read": "listed", "": "withheld"}, "at_least": 24, "at_most": 72}}'
    - '{"question": "delta-counted", "step": 5, "exchanges": {"subject": [3], "before": [6, 7], "after": [8, 9], "text-before": [3], "text-after": [10], "equal-before": [3], "equal-after": [11], "simplest-before": [12, 13], "simplest-after": [14, 15], "undeclared": [16]}, "given": {"tool": "grep", "path": "removed"}}'
  exchanges:
    '7':
      attempt: 1
    '9':
      attempt: 1
    '13':
      attempt: 1
    '15':
      attempt: 1
