version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfMQ==","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":66,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"deploy","description":"Deploy a service. Rule 1: check the result before you go on. Rule 2: check the result before you go on. Rule 3: check the result before you go on. Rule 4: check the result before you go on. Rule 5: check the result before you go on. Rule 6: check the result before you go on. Rule 7: check the result before you go on. Rule 8: check the result before you go on. Rule 9: check the result before you go on. Rule 10: check the result before you go on. Rule 11: check the result before you go on. Rule 12: check the result before you go on. Rule 13: check the result before you go on. Rule 14: check the result before you go on. Rule 15: check the result before you go on. Rule 16: check the result before you go on. Rule 17: check the result before you go on. Rule 18: check the result before you go on. Rule 19: check the result before you go on. Rule 20: check the result before you go on. Rule 21: check the result before you go on. Rule 22: check the result before you go on. Rule 23: check the result before you go on. Rule 24: check the result before you go on. Rule 25: check the result before you go on. Rule 26: check the result before you go on. Rule 27: check the result before you go on. Rule 28: check the result before you go on. Rule 29: check the result before you go on. Rule 30: check the result before you go on. Rule 31: check the result before you go on. Rule 32: check the result before you go on. Rule 33: check the result before you go on. Rule 34: check the result before you go on. Rule 35: check the result before you go on. Rule 36: check the result before you go on. Rule 37: check the result before you go on. Rule 38: check the result before you go on. Rule 39: check the result before you go on. Rule 40: check the result before you go on. Rule 41: check the result before you go on. Rule 42: check the result before you go on. Rule 43: check the result before you go on. Rule 44: check the result before you go on. Rule 45: check the result before you go on. Rule 46: check the result before you go on. Rule 47: check the result before you go on. Rule 48: check the result before you go on. Rule 49: check the result before you go on. Rule 50: check the re. That is all.","input_schema":{"type":"object","properties":{"service":{"type":"string"}},"required":["service"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfNDE=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":716,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
metadata:
  observations:
    accept/unsupported/long-description:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    trace/unsupported/long-description:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "forwarded", "step": 2, "exchanges": {"subject": [1], "earlier": [0]}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}]}'
        response:
          status: 200
          text: '{"id": "resp_1", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 66, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 67}}'
          headers:
            content-type: application/json
    '1':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"deploy","strict":false,"description":"Deploy a service. Rule 1: check the result before you go on. Rule 2: check the result before you go on. Rule 3: check the result before you go on. Rule 4: check the result before you go on. Rule 5: check the result before you go on. Rule 6: check the result before you go on. Rule 7: check the result before you go on. Rule 8: check the result before you go on. Rule 9: check the result before you go on. Rule 10: check the result before you go on. Rule 11: check the result before you go on. Rule 12: check the result before you go on. Rule 13: check the result before you go on. Rule 14: check the result before you go on. Rule 15: check the result before you go on. Rule 16: check the result before you go on. Rule 17: check the result before you go on. Rule 18: check the result before you go on. Rule 19: check the result before you go on. Rule 20: check the result before you go on. Rule 21: check the result before you go on. Rule 22: check the result before you go on. Rule 23: check the result before you go on. Rule 24: check the result before you go on. Rule 25: check the result before you go on. Rule 26: check the result before you go on. Rule 27: check the result before you go on. Rule 28: check the result before you go on. Rule 29: check the result before you go on. Rule 30: check the result before you go on. Rule 31: check the result before you go on. Rule 32: check the result before you go on. Rule 33: check the result before you go on. Rule 34: check the result before you go on. Rule 35: check the result before you go on. Rule 36: check the result before you go on. Rule 37: check the result before you go on. Rule 38: check the result before you go on. Rule 39: check the result before you go on. Rule 40: check the result before you go on. Rule 41: check the result before you go on. Rule 42: check the result before you go on. Rule 43: check the result before you go on. Rule 44: check the result before you go on. Rule 45: check the result before you go on. Rule 46: check the result before you go on. Rule 47: check the result before you go on. Rule 48: check the result before you go on. Rule 49: check the result before you go on. Rule 50: check the re. That is all.","parameters":{"type":"object","properties":{"service":{"type":"string"}},"required":["service"]}},{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}]}'
        response:
          status: 200
          text: '{"id": "resp_41", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_41", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 716, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 717}}'
          headers:
            content-type: application/json
