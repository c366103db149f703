version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
    body:
      string: '{"id":"msg_1","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":63,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"deploy","description":"Deploy a service. Rule 1: check the result before you go on. Rule 2: check the result before you go on. Rule 3: check the result before you go on. Rule 4: check the result before you go on. Rule 5: check the result before you go on. Rule 6: check the result before you go on. Rule 7: check the result before you go on. Rule 8: check the result before you go on. Rule 9: check the result before you go on. Rule 10: check the result before you go on. Rule 11: check the result before you go on. Rule 12: check the result before you go on. Rule 13: check the result before you go on. Rule 14: check the result before you go on. Rule 15: check the result before you go on. Rule 16: check the result before you go on. Rule 17: check the result before you go on. Rule 18: check the result before you go on. Rule 19: check the result before you go on. Rule 20: check the result before you go on. Rule 21: check the result before you go on. Rule 22: check the result before you go on. Rule 23: check the result before you go on. Rule 24: check the result before you go on. Rule 25: check the result before you go on. Rule 26: check the result before you go on. Rule 27: check the result before you go on. Rule 28: check the result before you go on. Rule 29: check the result before you go on. Rule 30: check the result before you go on. Rule 31: check the result before you go on. Rule 32: check the result before you go on. Rule 33: check the result before you go on. Rule 34: check the result before you go on. Rule 35: check the result before you go on. Rule 36: check the result before you go on. Rule 37: check the result before you go on. Rule 38: check the result before you go on. Rule 39: check the result before you go on. Rule 40: check the result before you go on. Rule 41: check the result before you go on. Rule 42: check the result before you go on. Rule 43: check the result before you go on. Rule 44: check the result before you go on. Rule 45: check the result before you go on. Rule 46: check the result before you go on. Rule 47: check the result before you go on. Rule 48: check the result before you go on. Rule 49: check the result before you go on. Rule 50: check the re. That is all.","input_schema":{"type":"object","properties":{"service":{"type":"string"}},"required":["service"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"deploy"}}]}]}'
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
    body:
      string: '{"id":"msg_54","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":642,"cache_read_input_tokens":74,"cache_creation_input_tokens":0,"output_tokens":1}}'
metadata:
  observations:
    accept/addition-only/long-description:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    trace/addition-only/long-description:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "forwarded", "step": 2, "exchanges": {"subject": [1], "earlier": [0]}, "given": {"paths": {"deploy": "added"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: '{"id": "msg_1", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 63, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
    '1':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "deploy"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "deploy", "description": "Deploy a service. Rule 1: check the result before you go on. Rule 2: check the result before you go on. Rule 3: check the result before you go on. Rule 4: check the result before you go on. Rule 5: check the result before you go on. Rule 6: check the result before you go on. Rule 7: check the result before you go on. Rule 8: check the result before you go on. Rule 9: check the result before you go on. Rule 10: check the result before you go on. Rule 11: check the result before you go on. Rule 12: check the result before you go on. Rule 13: check the result before you go on. Rule 14: check the result before you go on. Rule 15: check the result before you go on. Rule 16: check the result before you go on. Rule 17: check the result before you go on. Rule 18: check the result before you go on. Rule 19: check the result before you go on. Rule 20: check the result before you go on. Rule 21: check the result before you go on. Rule 22: check the result before you go on. Rule 23: check the result before you go on. Rule 24: check the result before you go on. Rule 25: check the result before you go on. Rule 26: check the result before you go on. Rule 27: check the result before you go on. Rule 28: check the result before you go on. Rule 29: check the result before you go on. Rule 30: check the result before you go on. Rule 31: check the result before you go on. Rule 32: check the result before you go on. Rule 33: check the result before you go on. Rule 34: check the result before you go on. Rule 35: check the result before you go on. Rule 36: check the result before you go on. Rule 37: check the result before you go on. Rule 38: check the result before you go on. Rule 39: check the result before you go on. Rule 40: check the result before you go on. Rule 41: check the result before you go on. Rule 42: check the result before you go on. Rule 43: check the result before you go on. Rule 44: check the result before you go on. Rule 45: check the result before you go on. Rule 46: check the result before you go on. Rule 47: check the result before you go on. Rule 48: check the result before you go on. Rule 49: check the result before you go on. Rule 50: check the re. That is all.", "input_schema": {"type": "object", "properties": {"service": {"type": "string"}}, "required": ["service"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: '{"id": "msg_54", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 642, "cache_read_input_tokens": 74, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
