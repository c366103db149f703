version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"findTask","description":"Find the task.","input_schema":{"type":"object","properties":{"path":{"anyOf":[{"type":"string"},{"type":"integer"}]},"id":{"type":"integer","minimum":1,"maximum":50,"description":"What to use."}}}},{"name":"mcp__app__get_page","description":"Get the page.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"title":{"type":"array","items":{"type":"integer","minimum":1,"maximum":50}},"mode":{"type":"string","format":"date-time"},"id":{"type":"string"}},"required":["title"],"additionalProperties":false}},{"name":"tagFile","description":"Tag the task.","input_schema":{"type":"object","properties":{"page_size":{"type":"integer","minimum":1,"maximum":50}},"required":["page_size"]},"defer_loading":true},{"name":"mcp__app__list_file","description":"List the file.","input_schema":{"type":"object","properties":{"type":{"format":"date-time","title":"Type","type":"string"},"mode":{"pattern":"^[a-z]+$","title":"Mode","type":"string"},"query":{"anyOf":[{"type":"string","enum":["open","closed"]},{"type":"null"}],"default":null,"title":"Query"}},"required":["type"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"tagFile"}}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"tagFile","input":{"page_size":1}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":"done"}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__app__list_file"}}]}]}'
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
      string: '{"id":"msg_74","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":513,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"findTask","description":"Find the task.","input_schema":{"type":"object","properties":{"path":{"anyOf":[{"type":"string"},{"type":"integer"}]},"id":{"type":"integer","minimum":1,"maximum":50,"description":"What to use."}}}},{"name":"mcp__app__get_page","description":"Get the page.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"title":{"type":"array","items":{"type":"integer","minimum":1,"maximum":50}},"mode":{"type":"string","format":"date-time"},"id":{"type":"string"}},"required":["title"],"additionalProperties":false}},{"name":"mcp__app__list_file","description":"List the file.","input_schema":{"type":"object","properties":{"type":{"format":"date-time","title":"Type","type":"string"},"mode":{"pattern":"^[a-z]+$","title":"Mode","type":"string"},"query":{"anyOf":[{"type":"string","enum":["open","closed"]},{"type":"null"}],"default":null,"title":"Query"}},"required":["type"]}},{"name":"tagFile","description":"Tag the task.","input_schema":{"type":"object","properties":{"page_size":{"type":"integer","minimum":1,"maximum":50},"note":{"type":"string"}},"required":["page_size"]}},{"name":"tag-task","description":"Tag the task.","input_schema":{"type":"object","properties":{"page_size":{"type":"integer","minimum":1,"maximum":50}},"required":["page_size"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"tagFile","input":{"page_size":1}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"tag-task"}}]}]}'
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
      string: '{"id":"msg_84","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":385,"cache_read_input_tokens":228,"cache_creation_input_tokens":0,"output_tokens":1}}'
metadata:
  observations:
    accept/addition-only/generated-b2eeafb7:
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 9, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    trace/addition-only/generated-b2eeafb7:
    - '{"question": "forwarded", "step": 5, "exchanges": {"subject": [0]}, "given": {"paths": {"mcp__app__list_file": "added", "tagFile": "added"}}}'
    - '{"question": "forwarded", "step": 9, "exchanges": {"subject": [1], "earlier": [0]}, "given": {"paths": {"tag-task": "added", "tagFile": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "tagFile"}}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00005", "name": "tagFile", "input": {"page_size": 1}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00005", "content": "done"}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "mcp__app__list_file"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "findTask", "description": "Find the task.", "input_schema": {"type": "object", "properties": {"path": {"anyOf": [{"type": "string"}, {"type": "integer"}]}, "id": {"type": "integer", "minimum": 1, "maximum": 50, "description": "What to use."}}}}, {"name": "mcp__app__get_page", "description": "Get the page.\n\nUse `id` if known.", "input_schema": {"type": "object", "properties": {"title": {"type": "array", "items": {"type": "integer", "minimum": 1, "maximum": 50}}, "mode": {"type": "string", "format": "date-time"}, "id": {"type": "string"}}, "required": ["title"], "additionalProperties": false}}, {"name": "tagFile", "description": "Tag the task.", "input_schema": {"type": "object", "properties": {"page_size": {"type": "integer", "minimum": 1, "maximum": 50}}, "required": ["page_size"]}, "defer_loading": true}, {"name": "mcp__app__list_file", "description": "List the file.", "input_schema": {"type": "object", "properties": {"type": {"format": "date-time", "title": "Type", "type": "string"}, "mode": {"pattern": "^[a-z]+$", "title": "Mode", "type": "string"}, "query": {"anyOf": [{"type": "string", "enum": ["open", "closed"]}, {"type": "null"}], "default": null, "title": "Query"}}, "required": ["type"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: '{"id": "msg_74", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 513, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
    '1':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00005", "name": "tagFile", "input": {"page_size": 1}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00005", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "tag-task"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "findTask", "description": "Find the task.", "input_schema": {"type": "object", "properties": {"path": {"anyOf": [{"type": "string"}, {"type": "integer"}]}, "id": {"type": "integer", "minimum": 1, "maximum": 50, "description": "What to use."}}}}, {"name": "mcp__app__get_page", "description": "Get the page.\n\nUse `id` if known.", "input_schema": {"type": "object", "properties": {"title": {"type": "array", "items": {"type": "integer", "minimum": 1, "maximum": 50}}, "mode": {"type": "string", "format": "date-time"}, "id": {"type": "string"}}, "required": ["title"], "additionalProperties": false}}, {"name": "mcp__app__list_file", "description": "List the file.", "input_schema": {"type": "object", "properties": {"type": {"format": "date-time", "title": "Type", "type": "string"}, "mode": {"pattern": "^[a-z]+$", "title": "Mode", "type": "string"}, "query": {"anyOf": [{"type": "string", "enum": ["open", "closed"]}, {"type": "null"}], "default": null, "title": "Query"}}, "required": ["type"]}}, {"name": "tagFile", "description": "Tag the task.", "input_schema": {"type": "object", "properties": {"page_size": {"type": "integer", "minimum": 1, "maximum": 50}, "note": {"type": "string"}}, "required": ["page_size"]}}, {"name": "tag-task", "description": "Tag the task.", "input_schema": {"type": "object", "properties": {"page_size": {"type": "integer", "minimum": 1, "maximum": 50}}, "required": ["page_size"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: '{"id": "msg_84", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 385, "cache_read_input_tokens": 228, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
