version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"mcp--app--send-user","description":"Send the order.","input_schema":{"type":"object","properties":{"query":{"anyOf":[{"type":"string"},{"type":"object","properties":{"path":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null},"title":{"type":"number","minimum":0,"maximum":1}},"required":["path","title"],"additionalProperties":false}]}},"required":["query"],"additionalProperties":false}},{"name":"mcp__app__send_user","description":"Send the user.","input_schema":{"type":"object","properties":{"description":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"As the user gave it."},"mode":{"type":"boolean","description":"Such as \"a\\b\".\nNot <c>."}},"required":["description","mode"],"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"mcp__app__send_user","input":{"description":"text","mode":true}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]}]}'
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
      string: '{"id":"msg_47","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":351,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":352}}'
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"Mcp__app__send_user","description":"Send the order.","input_schema":{"type":"object","properties":{"query":{"anyOf":[{"type":"string"},{"type":"object","properties":{"path":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null},"title":{"type":"number","minimum":0,"maximum":1}},"required":["path","title"],"additionalProperties":false}]}},"required":["query"],"additionalProperties":false}},{"name":"mcp__app__send_user","description":"Tag the chart.","input_schema":{"type":"object","properties":{"mode":{"maximum":50,"minimum":1,"title":"Mode","type":"integer"},"path":{"$ref":"#/$defs/Item"},"id":{"properties":{"id":{"items":{"type":"number","minimum":0,"maximum":1},"title":"Id","type":"array"}},"required":["id"],"title":"Id","type":"object"}},"$defs":{"Item":{"type":"object","properties":{"type":{"maximum":50,"minimum":1,"title":"Type","type":"integer"}}}}}},{"name":"sendNote","description":"Send the note.","input_schema":{"type":"object","properties":{"dryRun":{"type":"object","properties":{"path":{"type":"integer","minimum":1,"maximum":50},"dryRun":{"type":"string","minLength":1,"maxLength":40}},"required":["path","dryRun"],"additionalProperties":false}},"required":["dryRun"],"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"mcp__app__send_user","input":{"description":"text","mode":true}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00009","name":"sendNote","input":{"dryRun":{"path":1,"dryRun":"text"}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00009","content":"done"}]}]}'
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
      string: '{"id":"msg_54","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":636,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":637}}'
metadata:
  observations:
    accept/unsupported/generated-a0f9bfa7:
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 9, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    trace/unsupported/generated-a0f9bfa7:
    - '{"question": "forwarded", "step": 2, "exchanges": {"subject": [0]}}'
    - '{"question": "forwarded", "step": 9, "exchanges": {"subject": [1], "earlier": [0]}, "given": {"paths": {"mcp__app__send_user": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00002", "name": "mcp__app__send_user", "input": {"description": "text", "mode": true}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00002", "content": "done"}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "mcp--app--send-user", "description": "Send the order.", "input_schema": {"type": "object", "properties": {"query": {"anyOf": [{"type": "string"}, {"type": "object", "properties": {"path": {"anyOf": [{"type": "string"}, {"type": "null"}], "default": null}, "title": {"type": "number", "minimum": 0, "maximum": 1}}, "required": ["path", "title"], "additionalProperties": false}]}}, "required": ["query"], "additionalProperties": false}}, {"name": "mcp__app__send_user", "description": "Send the user.", "input_schema": {"type": "object", "properties": {"description": {"anyOf": [{"type": "string"}, {"type": "integer"}], "description": "As the user gave it."}, "mode": {"type": "boolean", "description": "Such as \"a\\b\".\nNot <c>."}}, "required": ["description", "mode"], "additionalProperties": false}}]}'
        response:
          status: 200
          text: '{"id": "msg_47", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 351, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
    '1':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00002", "name": "mcp__app__send_user", "input": {"description": "text", "mode": true}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00002", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00009", "name": "sendNote", "input": {"dryRun": {"path": 1, "dryRun": "text"}}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00009", "content": "done"}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "Mcp__app__send_user", "description": "Send the order.", "input_schema": {"type": "object", "properties": {"query": {"anyOf": [{"type": "string"}, {"type": "object", "properties": {"path": {"anyOf": [{"type": "string"}, {"type": "null"}], "default": null}, "title": {"type": "number", "minimum": 0, "maximum": 1}}, "required": ["path", "title"], "additionalProperties": false}]}}, "required": ["query"], "additionalProperties": false}}, {"name": "mcp__app__send_user", "description": "Tag the chart.", "input_schema": {"type": "object", "properties": {"mode": {"maximum": 50, "minimum": 1, "title": "Mode", "type": "integer"}, "path": {"$ref": "#/$defs/Item"}, "id": {"properties": {"id": {"items": {"type": "number", "minimum": 0, "maximum": 1}, "title": "Id", "type": "array"}}, "required": ["id"], "title": "Id", "type": "object"}}, "$defs": {"Item": {"type": "object", "properties": {"type": {"maximum": 50, "minimum": 1, "title": "Type", "type": "integer"}}}}}}, {"name": "sendNote", "description": "Send the note.", "input_schema": {"type": "object", "properties": {"dryRun": {"type": "object", "properties": {"path": {"type": "integer", "minimum": 1, "maximum": 50}, "dryRun": {"type": "string", "minLength": 1, "maxLength": 40}}, "required": ["path", "dryRun"], "additionalProperties": false}}, "required": ["dryRun"], "additionalProperties": false}}]}'
        response:
          status: 200
          text: '{"id": "msg_54", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 636, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
