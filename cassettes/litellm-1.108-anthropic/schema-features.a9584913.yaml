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
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"read\",\"description\":\"Read a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\"}},\"required\":[\"path\"]}},{\"name\":\"edit_file\",\"description\":\"Apply edits to a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"edits\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"old\":{\"type\":\"string\"},\"new\":{\"type\":\"string\"}},\"required\":[\"old\"]}},\"options\":{\"type\":\"object\",\"properties\":{\"backup\":{\"type\":\"boolean\"}},\"required\":[\"backup\"],\"additionalProperties\":false}},\"required\":[\"edits\"]},\"defer_loading\":true},{\"name\":\"mcp__calendar__find\",\"description\":\"Find an event by title or number.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"event\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"integer\"}]}},\"required\":[\"event\"]},\"defer_loading\":true},{\"name\":\"mcp__maps__route\",\"description\":\"Plan a trip.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"start\":{\"$ref\":\"#/$defs/Place\"},\"end\":{\"$ref\":\"#/$defs/Place\"}},\"required\":[\"start\"],\"$defs\":{\"Place\":{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}},\"required\":[\"name\"]}}},\"defer_loading\":true},{\"name\":\"mcp__tracker__set_state\",\"description\":\"Open or close a ticket.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"state\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"]}},\"required\":[\"state\"]},\"defer_loading\":true},{\"name\":\"translate\",\"description\":\"Übersetzt Text · 翻译文本 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"text\":{\"type\":\"string\",\"description\":\"原文\"},\"into\":{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]}},\"required\":[\"text\"]},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"edit_file\"}},{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp__calendar__find\"}},{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp__maps__route\"}},{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp__tracker__set_state\"}},{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"translate\"}}]}]}"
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
      string: '{"id":"msg_52","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":547,"cache_read_input_tokens":74,"cache_creation_input_tokens":0,"output_tokens":1}}'
metadata:
  observations:
    accept/addition-only/schema-features:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    trace/addition-only/schema-features:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "forwarded", "step": 2, "exchanges": {"subject": [1], "earlier": [0]}, "given": {"paths": {"edit_file": "added", "mcp__calendar__find": "added", "mcp__maps__route": "added", "mcp__tracker__set_state": "added", "translate": "added"}}}'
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
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "edit_file"}}, {"type": "tool_addition", "tool": {"type": "tool_reference", "name": "mcp__calendar__find"}}, {"type": "tool_addition", "tool": {"type": "tool_reference", "name": "mcp__maps__route"}}, {"type": "tool_addition", "tool": {"type": "tool_reference", "name": "mcp__tracker__set_state"}}, {"type": "tool_addition", "tool": {"type": "tool_reference", "name": "translate"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "edit_file", "description": "Apply edits to a file.", "input_schema": {"type": "object", "properties": {"edits": {"type": "array", "items": {"type": "object", "properties": {"old": {"type": "string"}, "new": {"type": "string"}}, "required": ["old"]}}, "options": {"type": "object", "properties": {"backup": {"type": "boolean"}}, "required": ["backup"], "additionalProperties": false}}, "required": ["edits"]}, "defer_loading": true}, {"name": "mcp__calendar__find", "description": "Find an event by title or number.", "input_schema": {"type": "object", "properties": {"event": {"anyOf": [{"type": "string"}, {"type": "integer"}]}}, "required": ["event"]}, "defer_loading": true}, {"name": "mcp__maps__route", "description": "Plan a trip.", "input_schema": {"type": "object", "properties": {"start": {"$ref": "#/$defs/Place"}, "end": {"$ref": "#/$defs/Place"}}, "required": ["start"], "$defs": {"Place": {"type": "object", "properties": {"name": {"type": "string"}}, "required": ["name"]}}}, "defer_loading": true}, {"name": "mcp__tracker__set_state", "description": "Open or close a ticket.", "input_schema": {"type": "object", "properties": {"state": {"type": "string", "enum": ["open", "closed"]}}, "required": ["state"]}, "defer_loading": true}, {"name": "translate", "description": "\u00dcbersetzt Text \u00b7 \u7ffb\u8bd1\u6587\u672c \ud83c\udf10", "input_schema": {"type": "object", "properties": {"text": {"type": "string", "description": "\u539f\u6587"}, "into": {"type": "string", "enum": ["\u4e2d\u6587", "fran\u00e7ais"]}}, "required": ["text"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: '{"id": "msg_52", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 547, "cache_read_input_tokens": 74, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
