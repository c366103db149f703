version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfMTU=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":1,"cache_read_input_tokens":114},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"grep","input":{"pattern":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfMjI=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":17,"output_tokens":1,"cache_read_input_tokens":66},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"grep","input":{"pattern":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfMjY=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":11,"output_tokens":1,"cache_read_input_tokens":83},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
metadata:
  observations:
    accept/unsupported/remove-called-tool:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [2]}}'
    trace/unsupported/remove-called-tool:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "forwarded", "step": 2, "exchanges": {"subject": [1], "earlier": [0]}}'
    - '{"question": "forwarded", "step": 3, "exchanges": {"subject": [2], "earlier": [0, 1]}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"grep","strict":false,"description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}]}'
        response:
          status: 200
          text: '{"id": "resp_15", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_15", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 114, "input_tokens_details": {"cached_tokens": 114, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 115}}'
          headers:
            content-type: application/json
    '1':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00002","name":"grep","arguments":"{\"pattern\": \"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}]}'
        response:
          status: 200
          text: '{"id": "resp_22", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_22", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 83, "input_tokens_details": {"cached_tokens": 66, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 84}}'
          headers:
            content-type: application/json
    '2':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00002","name":"grep","arguments":"{\"pattern\": \"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}]}'
        response:
          status: 200
          text: '{"id": "resp_26", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_26", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 94, "input_tokens_details": {"cached_tokens": 83, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 95}}'
          headers:
            content-type: application/json
