version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"say","description":"Speak up.","input_schema":{"type":"object","properties":{"text":{"type":"string","description":"A line."}},"required":["text"]}},{"name":"sort","description":"Sort rows.","input_schema":{"type":"object","properties":{"order":{"type":"string","enum":["up","down"]}},"required":["order"]}},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]}},{"name":"wait","description":"Wait a while.","input_schema":{"type":"object","properties":{"ms":{"type":"integer","maximum":50}},"required":["ms"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"msg_37","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":320,"cache_read_input_tokens":96,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":321}}'
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"integer"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"note":{"type":"string"}},"required":["path"]}},{"name":"say","description":"Speak up.","input_schema":{"type":"object","properties":{"text":{"type":"string","description":"A line. Revised."}},"required":["text"]}},{"name":"sort","description":"Sort rows.","input_schema":{"type":"object","properties":{"order":{"type":"string","enum":["up","down","other"]}},"required":["order"]}},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query","rows"]}},{"name":"wait","description":"Wait a while.","input_schema":{"type":"object","properties":{"ms":{"type":"integer","maximum":100}},"required":["ms"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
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
      string: '{"id":"msg_41","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":438,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":439}}'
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
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "grep", "description": "Search file contents.", "input_schema": {"type": "object", "properties": {"pattern": {"type": "string"}}, "required": ["pattern"]}}, {"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "say", "description": "Speak up.", "input_schema": {"type": "object", "properties": {"text": {"type": "string", "description": "A line."}}, "required": ["text"]}}, {"name": "sort", "description": "Sort rows.", "input_schema": {"type": "object", "properties": {"order": {"type": "string", "enum": ["up", "down"]}}, "required": ["order"]}}, {"name": "sql", "description": "Run a query.", "input_schema": {"type": "object", "properties": {"query": {"type": "string"}, "rows": {"type": "integer", "minimum": 1}}, "required": ["query"]}}, {"name": "wait", "description": "Wait a while.", "input_schema": {"type": "object", "properties": {"ms": {"type": "integer", "maximum": 50}}, "required": ["ms"]}}, {"name": "write_file", "description": "Create a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}, "content": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: '{"id": "msg_37", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 320, "cache_read_input_tokens": 96, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
    '1':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "grep", "description": "Search file contents.", "input_schema": {"type": "object", "properties": {"pattern": {"type": "integer"}}, "required": ["pattern"]}}, {"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}, "note": {"type": "string"}}, "required": ["path"]}}, {"name": "say", "description": "Speak up.", "input_schema": {"type": "object", "properties": {"text": {"type": "string", "description": "A line. Revised."}}, "required": ["text"]}}, {"name": "sort", "description": "Sort rows.", "input_schema": {"type": "object", "properties": {"order": {"type": "string", "enum": ["up", "down", "other"]}}, "required": ["order"]}}, {"name": "sql", "description": "Run a query.", "input_schema": {"type": "object", "properties": {"query": {"type": "string"}, "rows": {"type": "integer", "minimum": 1}}, "required": ["query", "rows"]}}, {"name": "wait", "description": "Wait a while.", "input_schema": {"type": "object", "properties": {"ms": {"type": "integer", "maximum": 100}}, "required": ["ms"]}}, {"name": "write_file", "description": "Create a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: '{"id": "msg_41", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 438, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
