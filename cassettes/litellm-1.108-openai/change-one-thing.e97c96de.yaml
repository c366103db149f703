version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"say","description":"Speak up.","input_schema":{"type":"object","properties":{"text":{"type":"string","description":"A line."}},"required":["text"]}},{"name":"sort","description":"Sort rows.","input_schema":{"type":"object","properties":{"order":{"type":"string","enum":["up","down"]}},"required":["order"]}},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]}},{"name":"wait","description":"Wait a while.","input_schema":{"type":"object","properties":{"ms":{"type":"integer","maximum":50}},"required":["ms"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfMzg=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":323,"output_tokens":1,"cache_read_input_tokens":96},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"integer"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"note":{"type":"string"}},"required":["path"]}},{"name":"say","description":"Speak up.","input_schema":{"type":"object","properties":{"text":{"type":"string","description":"A line. Revised."}},"required":["text"]}},{"name":"sort","description":"Sort rows.","input_schema":{"type":"object","properties":{"order":{"type":"string","enum":["up","down","other"]}},"required":["order"]}},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query","rows"]}},{"name":"wait","description":"Wait a while.","input_schema":{"type":"object","properties":{"ms":{"type":"integer","maximum":100}},"required":["ms"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfMzk=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":441,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
metadata:
  observations:
    accept/unsupported/change-one-thing:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 8, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    trace/unsupported/change-one-thing:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "forwarded", "step": 8, "exchanges": {"subject": [1], "earlier": [0]}, "given": {"paths": {"grep": "changed", "read": "changed", "say": "changed", "sort": "changed", "sql": "changed", "wait": "changed", "write_file": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"grep","strict":false,"description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"type":"function","name":"say","strict":false,"description":"Speak up.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"A line."}},"required":["text"]}},{"type":"function","name":"sort","strict":false,"description":"Sort rows.","parameters":{"type":"object","properties":{"order":{"type":"string","enum":["up","down"]}},"required":["order"]}},{"type":"function","name":"sql","strict":false,"description":"Run a query.","parameters":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]}},{"type":"function","name":"wait","strict":false,"description":"Wait a while.","parameters":{"type":"object","properties":{"ms":{"type":"integer","maximum":50}},"required":["ms"]}},{"type":"function","name":"write_file","strict":false,"description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}]}'
        response:
          status: 200
          text: '{"id": "resp_38", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_38", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 419, "input_tokens_details": {"cached_tokens": 96, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 420}}'
          headers:
            content-type: application/json
    '1':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"grep","strict":false,"description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"integer"}},"required":["pattern"]}},{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"note":{"type":"string"}},"required":["path"]}},{"type":"function","name":"say","strict":false,"description":"Speak up.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"A line. Revised."}},"required":["text"]}},{"type":"function","name":"sort","strict":false,"description":"Sort rows.","parameters":{"type":"object","properties":{"order":{"type":"string","enum":["up","down","other"]}},"required":["order"]}},{"type":"function","name":"sql","strict":false,"description":"Run a query.","parameters":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query","rows"]}},{"type":"function","name":"wait","strict":false,"description":"Wait a while.","parameters":{"type":"object","properties":{"ms":{"type":"integer","maximum":100}},"required":["ms"]}},{"type":"function","name":"write_file","strict":false,"description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}]}'
        response:
          status: 200
          text: '{"id": "resp_39", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_39", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 441, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 442}}'
          headers:
            content-type: application/json
