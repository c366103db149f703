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
    body: "{\"model\":\"to-openai\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"edit_file\",\"description\":\"Apply edits to a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"edits\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"old\":{\"type\":\"string\"},\"new\":{\"type\":\"string\"}},\"required\":[\"old\"]}},\"options\":{\"type\":\"object\",\"properties\":{\"backup\":{\"type\":\"boolean\"}},\"required\":[\"backup\"],\"additionalProperties\":false}},\"required\":[\"edits\"]}},{\"name\":\"mcp__calendar__find\",\"description\":\"Find an event by title or number.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"event\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"integer\"}]}},\"required\":[\"event\"]}},{\"name\":\"mcp__maps__route\",\"description\":\"Plan a trip.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"start\":{\"$ref\":\"#/$defs/Place\"},\"end\":{\"$ref\":\"#/$defs/Place\"}},\"required\":[\"start\"],\"$defs\":{\"Place\":{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}},\"required\":[\"name\"]}}}},{\"name\":\"mcp__tracker__set_state\",\"description\":\"Open or close a ticket.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"state\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"]}},\"required\":[\"state\"]}},{\"name\":\"read\",\"description\":\"Read a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\"}},\"required\":[\"path\"]}},{\"name\":\"translate\",\"description\":\"Übersetzt Text · 翻译文本 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"text\":{\"type\":\"string\",\"description\":\"原文\"},\"into\":{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]}},\"required\":[\"text\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]}]}"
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfNDM=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":609,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
metadata:
  observations:
    accept/unsupported/schema-features:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    trace/unsupported/schema-features:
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
        body: "{\"model\":\"reference\",\"input\":[{\"type\":\"message\",\"role\":\"developer\",\"content\":[{\"type\":\"input_text\",\"text\":\"You are a test agent.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 1.\"}]},{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"OK.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 2.\"}]}],\"include\":[\"reasoning.encrypted_content\"],\"max_output_tokens\":16,\"tools\":[{\"type\":\"function\",\"name\":\"edit_file\",\"strict\":false,\"description\":\"Apply edits to a file.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"edits\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"old\":{\"type\":\"string\"},\"new\":{\"type\":\"string\"}},\"required\":[\"old\"]}},\"options\":{\"type\":\"object\",\"properties\":{\"backup\":{\"type\":\"boolean\"}},\"required\":[\"backup\"],\"additionalProperties\":false}},\"required\":[\"edits\"]}},{\"type\":\"function\",\"name\":\"mcp__calendar__find\",\"strict\":false,\"description\":\"Find an event by title or number.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"event\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"integer\"}]}},\"required\":[\"event\"]}},{\"type\":\"function\",\"name\":\"mcp__maps__route\",\"strict\":false,\"description\":\"Plan a trip.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"start\":{\"$ref\":\"#/$defs/Place\"},\"end\":{\"$ref\":\"#/$defs/Place\"}},\"required\":[\"start\"],\"$defs\":{\"Place\":{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}},\"required\":[\"name\"]}}}},{\"type\":\"function\",\"name\":\"mcp__tracker__set_state\",\"strict\":false,\"description\":\"Open or close a ticket.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"state\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"]}},\"required\":[\"state\"]}},{\"type\":\"function\",\"name\":\"read\",\"strict\":false,\"description\":\"Read a file.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\"}},\"required\":[\"path\"]}},{\"type\":\"function\",\"name\":\"translate\",\"strict\":false,\"description\":\"Übersetzt Text · 翻译文本 \U0001F310\",\"parameters\":{\"type\":\"object\",\"properties\":{\"text\":{\"type\":\"string\",\"description\":\"原文\"},\"into\":{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]}},\"required\":[\"text\"]}}]}"
        response:
          status: 200
          text: '{"id": "resp_43", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_43", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 609, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 610}}'
          headers:
            content-type: application/json
