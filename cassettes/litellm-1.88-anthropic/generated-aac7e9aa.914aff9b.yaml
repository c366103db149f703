version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"findNote","description":"Find the note. Returns JSON.","input_schema":{"type":"object","properties":{}}},{"name":"send-event","description":"Send the event.","input_schema":{"type":"object","properties":{"path":{"title":"Path","type":"string"},"query":{"properties":{"title":{"pattern":"^[a-z]+$","title":"Title","type":"string"}},"required":["title"],"title":"Query","type":"object"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"msg_74","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":176,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":177}}'
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"moveNote","description":"Send the event.","input_schema":{"type":"object","properties":{"path":{"title":"Path","type":"string"},"query":{"properties":{"title":{"pattern":"^[a-z]+$","title":"Title","type":"string"}},"required":["title"],"title":"Query","type":"object"}},"required":["path"]}},{"name":"send-event","description":"Find the note. Returns JSON.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00004","name":"findNote","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00004","content":"done"}]}]}'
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
      string: '{"id":"msg_78","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":195,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":196}}'
metadata:
  observations:
    accept/unsupported/generated-aac7e9aa:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    trace/unsupported/generated-aac7e9aa:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
    - '{"question": "forwarded", "step": 4, "exchanges": {"earlier": [0], "subject": [1]}, "given": {"paths": {"send-event": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "findNote", "description": "Find the note. Returns JSON.", "input_schema": {"type": "object", "properties": {}}}, {"name": "send-event", "description": "Send the event.", "input_schema": {"type": "object", "properties": {"path": {"title": "Path", "type": "string"}, "query": {"properties": {"title": {"pattern": "^[a-z]+$", "title": "Title", "type": "string"}}, "required": ["title"], "title": "Query", "type": "object"}}, "required": ["path"]}}]}'
    '1':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00004", "name": "findNote", "input": {}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00004", "content": "done"}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "moveNote", "description": "Send the event.", "input_schema": {"type": "object", "properties": {"path": {"title": "Path", "type": "string"}, "query": {"properties": {"title": {"pattern": "^[a-z]+$", "title": "Title", "type": "string"}}, "required": ["title"], "title": "Query", "type": "object"}}, "required": ["path"]}}, {"name": "send-event", "description": "Find the note. Returns JSON.", "input_schema": {"type": "object", "properties": {}}}]}'
