version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object"}},{"name":"read","description":"Read a file.","input_schema":{"type":"object"}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - req_reference_114
    body:
      string: '{"id": "msg_114", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 51, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object"}},{"name":"read","description":"Read a file.","input_schema":{"type":"object"}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"grep","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]}]}'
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
      - req_reference_118
    body:
      string: '{"id": "msg_118", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 8, "cache_read_input_tokens": 51, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object"}},{"name":"read","description":"Read a file.","input_schema":{"type":"object"}},{"name":"search","description":"Search file contents.","input_schema":{"type":"object"},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"grep","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"search"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}}]}]}'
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
      - req_reference_123
    body:
      string: '{"id": "msg_123", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 32, "cache_read_input_tokens": 59, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object"}},{"name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","input_schema":{"type":"object"}},{"name":"search","description":"Search file note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note contents.","input_schema":{"type":"object"},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"grep","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"search"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}}]}]}'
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
      - req_reference_269
    body:
      string: '{"id": "msg_269", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 169, "cache_read_input_tokens": 18, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object"}},{"name":"read","description":"Read a file.","input_schema":{"type":"object"}},{"name":"spare_00","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_01","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_02","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_03","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_04","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_05","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_06","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_07","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_08","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_09","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_10","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_11","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"search","description":"Search file contents.","input_schema":{"type":"object"},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"grep","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"search"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}}]}]}'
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
      - req_reference_271
    body:
      string: '{"id": "msg_271", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 379, "cache_read_input_tokens": 36, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object"}},{"name":"read","description":"Read a file.","input_schema":{"type":"object"}},{"name":"spare_00","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_01","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_02","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_03","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_04","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_05","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_06","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_07","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_08","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_09","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_10","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_11","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"search","description":"Search file contents.","input_schema":{"type":"object"},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"grep","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"search"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}}]}]}'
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
      - req_reference_278
    body:
      string: '{"id": "msg_278", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 415, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object"}},{"name":"read","description":"Read a file.","input_schema":{"type":"object"}},{"name":"spare_00","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_01","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_02","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_03","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_04","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_05","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_06","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_07","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_08","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_09","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_10","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_11","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"search","description":"Search file contents.","input_schema":{"type":"object"},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"grep","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"search"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_00"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_01"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_02"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_03"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_04"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_05"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_06"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_07"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_08"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_09"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_10"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_11"}}]}]}'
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
      - req_reference_275
    body:
      string: '{"id": "msg_275", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 415, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object"}},{"name":"read","description":"Read a file.","input_schema":{"type":"object"}},{"name":"spare_00","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_01","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_02","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_03","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_04","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_05","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_06","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_07","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_08","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_09","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_10","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"spare_11","description":"A spare.","input_schema":{"type":"object","properties":{}}},{"name":"search","description":"Search file contents.","input_schema":{"type":"object"},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"grep","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"search"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_00"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_01"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_02"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_03"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_04"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_05"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_06"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_07"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_08"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_09"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_10"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"spare_11"}}]}]}'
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
      - req_reference_282
    body:
      string: '{"id": "msg_282", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 415, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object"}},{"name":"read","description":"Read a file.","input_schema":{"type":"object"}},{"name":"search","description":"Search file contents.","input_schema":{"type":"object"},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"grep","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"search"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}}]}]}'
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
      - req_reference_286
    body:
      string: '{"id": "msg_286", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 75, "cache_read_input_tokens": 64, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object"}},{"name":"read","description":"Read a file.","input_schema":{"type":"object"}},{"name":"search","description":"Search file contents.","input_schema":{"type":"object"},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"grep","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"search"}}]}]}'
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
      - req_reference_290
    body:
      string: '{"id": "msg_290", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 91, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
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
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object"}},{"name":"read","description":"Read a file.","input_schema":{"type":"object"}},{"name":"search","description":"Search file contents.","input_schema":{"type":"object"},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"grep","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"search"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"grep"}},{"type":"tool_removal","tool":{"type":"tool_reference","name":"never_declared"}}]}]}'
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
      - req_reference_294
    body:
      string: '{"id": "msg_294", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 91, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
metadata:
  observations:
    accept/in-history/own-rename-after-call:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [1]}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [2]}, "given": {"change": "delta"}}'
    deliver/in-history/own-rename-after-call:
    - '{"question": "shown", "step": 3, "exchanges": {"before": [2], "after": [3]}, "given": {"paths": {"search": "added", "read": "listed", "": "withheld"}, "at_least": 72, "at_most": 120}}'
    - '{"question": "delta-counted", "step": 3, "exchanges": {"subject": [2], "before": [4, 5], "after": [6, 7], "text-before": [2], "text-after": [8], "equal-before": [2], "equal-after": [9], "simplest-before": [10, 11], "simplest-after": [12, 13], "undeclared": [14]}, "given": {"tool": "grep", "path": "removed"}}'
  exchanges:
    '5':
      attempt: 1
    '7':
      attempt: 1
    '11':
      attempt: 1
    '13':
      attempt: 1
