version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"edit-note","description":"Edit the note.","input_schema":{"type":"object","properties":{"page_size":{"type":"integer"},"query":{"type":"object","properties":{"mode":{"type":"integer","minimum":1,"maximum":50,"description":"Such as \"a\\b\".\nNot <c>."}},"required":["mode"],"description":"What to use."},"type":{"type":"integer","minimum":1,"maximum":50,"description":"What to use."}},"required":["page_size"]}},{"name":"edit-order","description":"Edit the order.","input_schema":{"type":"object","properties":{"page_size":{"type":"number","minimum":0,"maximum":1}},"required":["page_size"]},"defer_loading":true},{"name":"listPage","description":"List the page.","input_schema":{"type":"object","properties":{"mode":{"type":"string"},"id":{"type":"array","items":{"type":"boolean"}}},"required":["mode","id"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."},{"type":"text","text":"Turn 6."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"edit-order"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"listPage"}}]}]}'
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
      string: '{"id":"msg_80","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":401,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}'
metadata:
  observations:
    accept/addition-only/generated-6c356392:
    - '{"question": "taken", "step": 6, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    trace/addition-only/generated-6c356392:
    - '{"question": "forwarded", "step": 6, "exchanges": {"subject": [0]}, "given": {"paths": {"edit-order": "added", "listPage": "added"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 5."}, {"type": "text", "text": "Turn 6."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "edit-order"}}, {"type": "tool_addition", "tool": {"type": "tool_reference", "name": "listPage"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "edit-note", "description": "Edit the note.", "input_schema": {"type": "object", "properties": {"page_size": {"type": "integer"}, "query": {"type": "object", "properties": {"mode": {"type": "integer", "minimum": 1, "maximum": 50, "description": "Such as \"a\\b\".\nNot <c>."}}, "required": ["mode"], "description": "What to use."}, "type": {"type": "integer", "minimum": 1, "maximum": 50, "description": "What to use."}}, "required": ["page_size"]}}, {"name": "edit-order", "description": "Edit the order.", "input_schema": {"type": "object", "properties": {"page_size": {"type": "number", "minimum": 0, "maximum": 1}}, "required": ["page_size"]}, "defer_loading": true}, {"name": "listPage", "description": "List the page.", "input_schema": {"type": "object", "properties": {"mode": {"type": "string"}, "id": {"type": "array", "items": {"type": "boolean"}}}, "required": ["mode", "id"]}, "defer_loading": true}]}'
