version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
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
      string: '{"id":"msg_1","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":63,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":64}}'
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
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
      string: '{"id":"msg_8","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":122,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":123}}'
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"bash","description":"Run a shell command.","input_schema":{"type":"object","properties":{"command":{"type":"string"}},"required":["command"]}},{"name":"grep","description":"Find.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]}]}'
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
      string: '{"id":"msg_36","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":191,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":192}}'
metadata:
  observations:
    accept/unsupported/change-added-tool:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 6, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    trace/unsupported/change-added-tool:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "forwarded", "step": 2, "exchanges": {"subject": [1], "earlier": [0]}}'
    - '{"question": "forwarded", "step": 6, "exchanges": {"subject": [2], "earlier": [0, 1]}, "given": {"paths": {"grep": "changed"}}}'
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
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "grep", "description": "Search file contents.", "input_schema": {"type": "object", "properties": {"pattern": {"type": "string"}}, "required": ["pattern"]}}, {"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: '{"id": "msg_8", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 122, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
    '2':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "bash", "description": "Run a shell command.", "input_schema": {"type": "object", "properties": {"command": {"type": "string"}}, "required": ["command"]}}, {"name": "grep", "description": "Find.", "input_schema": {"type": "object", "properties": {"pattern": {"type": "string"}}, "required": ["pattern"]}}, {"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: '{"id": "msg_36", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 191, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
