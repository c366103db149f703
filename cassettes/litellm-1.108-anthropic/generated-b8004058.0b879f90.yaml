version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"mcp__app__get_notz","description":"Sync the page.","input_schema":{"type":"object","properties":{"title":{"anyOf":[{"type":"integer"},{"type":"null"}],"default":null}}}},{"name":"mcp__app__tag_page","description":"Tag the page.","input_schema":{"type":"object","properties":{"page_size":{"type":"string"}},"additionalProperties":false}},{"name":"Mcp__app__get_note","description":"Edit the user.","input_schema":{"type":"object","properties":{"id":{"type":"string","format":"date-time"},"path":{"type":"string","enum":["open","closed"]}},"required":["id"]},"defer_loading":true},{"name":"mcp__app__get_note","description":"Get the note.","input_schema":{"type":"object","properties":{"id":{"type":"string","enum":["open","closed"]}},"required":["id"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"mcp__app__tag_page","input":{"page_size":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":"done"}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"Mcp__app__get_note"}}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__app__get_note"}}]}]}'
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
      string: '{"id":"msg_61","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":362,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"Be brief.","tools":[{"name":"Mcp__app__get_note","description":"Edit the user.","input_schema":{"type":"object","properties":{"id":{"type":"string","format":"date-time"},"path":{"type":"string","enum":["open","closed"]}},"required":["id"]}},{"name":"mcp__app__get_note","description":"Get the note.","input_schema":{"type":"object","properties":{"id":{"type":"string","enum":["open","closed"]}},"required":["id"]}},{"name":"mcp__app__tag_page","description":"Tag the page.","input_schema":{"type":"object","properties":{"page_size":{"type":"string"}},"additionalProperties":false}},{"name":"get-event","description":"Get the event.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"id":{"type":"object","properties":{"type":{"type":"string"}},"required":["type"],"additionalProperties":false,"description":"As the user gave it."},"type":{"type":"boolean","default":false}},"additionalProperties":false,"description":"As the user gave it."}},"required":["description"],"additionalProperties":false},"defer_loading":true},{"name":"mcp__app__get_notz","description":"Tag the page.","input_schema":{"type":"object","properties":{"page_size":{"type":"string"}},"additionalProperties":false},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"mcp__app__tag_page","input":{"page_size":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00012","name":"mcp__app__tag_page","input":{"page_size":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00012","content":"done"}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"get-event"}}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__app__get_notz"}}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]}]}'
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
      string: '{"id":"msg_65","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":574,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"Be brief.","tools":[{"name":"Mcp__app__get_note","description":"Edit the user.","input_schema":{"type":"object","properties":{"id":{"type":"string","format":"date-time"},"path":{"type":"string","enum":["open","closed"]}},"required":["id"]}},{"name":"get-event","description":"Get the event.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"id":{"type":"object","properties":{"type":{"type":"string"}},"required":["type"],"additionalProperties":false,"description":"As the user gave it."},"type":{"type":"boolean","default":false}},"additionalProperties":false,"description":"As the user gave it."}},"required":["description"],"additionalProperties":false}},{"name":"mcp__app__get_note","description":"Get the note.","input_schema":{"type":"object","properties":{"id":{"type":"string","enum":["open","closed"]}},"required":["id"]}},{"name":"mcp__app__get_notz","description":"Tag the page.","input_schema":{"type":"object","properties":{"page_size":{"type":"string"}},"additionalProperties":false}},{"name":"mcp__app__tag_page","description":"Tag the page.","input_schema":{"type":"object","properties":{"page_size":{"type":"string"}},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"mcp__app__tag_page","input":{"page_size":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00012","name":"mcp__app__tag_page","input":{"page_size":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00012","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."},{"type":"text","text":"Summarise the conversation so far."}]}]}'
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
      string: '{"id":"msg_68","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":483,"cache_read_input_tokens":94,"cache_creation_input_tokens":0,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"Be brief.","tools":[{"name":"Mcp__app__get_note","description":"Edit the user.","input_schema":{"type":"object","properties":{"id":{"type":"string","format":"date-time"},"path":{"type":"string","enum":["open","closed"]}},"required":["id"]}},{"name":"get-event","description":"Get the event.\n\nUse `id` if known. Revised.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"id":{"type":"object","properties":{"type":{"type":"string"}},"required":["type"],"additionalProperties":false,"description":"As the user gave it."},"type":{"type":"boolean","default":false}},"additionalProperties":false,"description":"As the user gave it."}},"required":["description"],"additionalProperties":false}},{"name":"mcp__app__get_note","description":"Get the note.","input_schema":{"type":"object","properties":{"id":{"type":"string","enum":["open","closed"]}},"required":["id"]}},{"name":"mcp__app__get_notz","description":"Tag the page.","input_schema":{"type":"object","properties":{"page_size":{"type":"string"}},"additionalProperties":false}},{"name":"mcp__app__tag_page","description":"Tag the page.","input_schema":{"type":"object","properties":{"page_size":{"type":"string"}},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."},{"type":"text","text":"Turn 7."}]}]}'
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
      string: '{"id":"msg_69","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":373,"cache_read_input_tokens":94,"cache_creation_input_tokens":0,"output_tokens":1}}'
metadata:
  observations:
    accept/addition-only/generated-b8004058:
    - '{"question": "taken", "step": 7, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 17, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 19, "exchanges": {"subject": [2]}}'
    - '{"question": "taken", "step": 21, "exchanges": {"subject": [3]}, "given": {"change": "list"}}'
    trace/addition-only/generated-b8004058:
    - '{"question": "forwarded", "step": 7, "exchanges": {"subject": [0]}, "given": {"paths": {"Mcp__app__get_note": "added", "mcp__app__get_note": "added"}}}'
    - '{"question": "forwarded", "step": 17, "exchanges": {"subject": [1], "earlier": [0]}, "given": {"paths": {"get-event": "added", "mcp__app__get_notz": "changed"}}}'
    - '{"question": "forwarded", "step": 19, "exchanges": {"subject": [2], "earlier": [0, 1]}, "given": {"paths": {"mcp__app__get_notz": "changed"}}}'
    - '{"question": "forwarded", "step": 21, "exchanges": {"subject": [3], "earlier": [0, 1, 2]}, "given": {"paths": {"get-event": "changed", "mcp__app__get_notz": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00005", "name": "mcp__app__tag_page", "input": {"page_size": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00005", "content": "done"}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "Mcp__app__get_note"}}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "mcp__app__get_note"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "mcp__app__get_notz", "description": "Sync the page.", "input_schema": {"type": "object", "properties": {"title": {"anyOf": [{"type": "integer"}, {"type": "null"}], "default": null}}}}, {"name": "mcp__app__tag_page", "description": "Tag the page.", "input_schema": {"type": "object", "properties": {"page_size": {"type": "string"}}, "additionalProperties": false}}, {"name": "Mcp__app__get_note", "description": "Edit the user.", "input_schema": {"type": "object", "properties": {"id": {"type": "string", "format": "date-time"}, "path": {"type": "string", "enum": ["open", "closed"]}}, "required": ["id"]}, "defer_loading": true}, {"name": "mcp__app__get_note", "description": "Get the note.", "input_schema": {"type": "object", "properties": {"id": {"type": "string", "enum": ["open", "closed"]}}, "required": ["id"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: '{"id": "msg_61", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 362, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
    '1':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00005", "name": "mcp__app__tag_page", "input": {"page_size": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00005", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00012", "name": "mcp__app__tag_page", "input": {"page_size": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00012", "content": "done"}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "get-event"}}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 5."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "mcp__app__get_notz"}}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 6."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "Be brief.", "tools": [{"name": "Mcp__app__get_note", "description": "Edit the user.", "input_schema": {"type": "object", "properties": {"id": {"type": "string", "format": "date-time"}, "path": {"type": "string", "enum": ["open", "closed"]}}, "required": ["id"]}}, {"name": "mcp__app__get_note", "description": "Get the note.", "input_schema": {"type": "object", "properties": {"id": {"type": "string", "enum": ["open", "closed"]}}, "required": ["id"]}}, {"name": "mcp__app__tag_page", "description": "Tag the page.", "input_schema": {"type": "object", "properties": {"page_size": {"type": "string"}}, "additionalProperties": false}}, {"name": "get-event", "description": "Get the event.\n\nUse `id` if known.", "input_schema": {"type": "object", "properties": {"description": {"type": "object", "properties": {"id": {"type": "object", "properties": {"type": {"type": "string"}}, "required": ["type"], "additionalProperties": false, "description": "As the user gave it."}, "type": {"type": "boolean", "default": false}}, "additionalProperties": false, "description": "As the user gave it."}}, "required": ["description"], "additionalProperties": false}, "defer_loading": true}, {"name": "mcp__app__get_notz", "description": "Tag the page.", "input_schema": {"type": "object", "properties": {"page_size": {"type": "string"}}, "additionalProperties": false}, "defer_loading": true}]}'
        response:
          status: 200
          text: '{"id": "msg_65", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 574, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
    '2':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00005", "name": "mcp__app__tag_page", "input": {"page_size": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00005", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00012", "name": "mcp__app__tag_page", "input": {"page_size": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00012", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 5."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 6."}, {"type": "text", "text": "Summarise the conversation so far."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "Be brief.", "tools": [{"name": "Mcp__app__get_note", "description": "Edit the user.", "input_schema": {"type": "object", "properties": {"id": {"type": "string", "format": "date-time"}, "path": {"type": "string", "enum": ["open", "closed"]}}, "required": ["id"]}}, {"name": "get-event", "description": "Get the event.\n\nUse `id` if known.", "input_schema": {"type": "object", "properties": {"description": {"type": "object", "properties": {"id": {"type": "object", "properties": {"type": {"type": "string"}}, "required": ["type"], "additionalProperties": false, "description": "As the user gave it."}, "type": {"type": "boolean", "default": false}}, "additionalProperties": false, "description": "As the user gave it."}}, "required": ["description"], "additionalProperties": false}}, {"name": "mcp__app__get_note", "description": "Get the note.", "input_schema": {"type": "object", "properties": {"id": {"type": "string", "enum": ["open", "closed"]}}, "required": ["id"]}}, {"name": "mcp__app__get_notz", "description": "Tag the page.", "input_schema": {"type": "object", "properties": {"page_size": {"type": "string"}}, "additionalProperties": false}}, {"name": "mcp__app__tag_page", "description": "Tag the page.", "input_schema": {"type": "object", "properties": {"page_size": {"type": "string"}}, "additionalProperties": false}}]}'
        response:
          status: 200
          text: '{"id": "msg_68", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 483, "cache_read_input_tokens": 94, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
    '3':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}, {"type": "text", "text": "Turn 7."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "Be brief.", "tools": [{"name": "Mcp__app__get_note", "description": "Edit the user.", "input_schema": {"type": "object", "properties": {"id": {"type": "string", "format": "date-time"}, "path": {"type": "string", "enum": ["open", "closed"]}}, "required": ["id"]}}, {"name": "get-event", "description": "Get the event.\n\nUse `id` if known. Revised.", "input_schema": {"type": "object", "properties": {"description": {"type": "object", "properties": {"id": {"type": "object", "properties": {"type": {"type": "string"}}, "required": ["type"], "additionalProperties": false, "description": "As the user gave it."}, "type": {"type": "boolean", "default": false}}, "additionalProperties": false, "description": "As the user gave it."}}, "required": ["description"], "additionalProperties": false}}, {"name": "mcp__app__get_note", "description": "Get the note.", "input_schema": {"type": "object", "properties": {"id": {"type": "string", "enum": ["open", "closed"]}}, "required": ["id"]}}, {"name": "mcp__app__get_notz", "description": "Tag the page.", "input_schema": {"type": "object", "properties": {"page_size": {"type": "string"}}, "additionalProperties": false}}, {"name": "mcp__app__tag_page", "description": "Tag the page.", "input_schema": {"type": "object", "properties": {"page_size": {"type": "string"}}, "additionalProperties": false}}]}'
        response:
          status: 200
          text: '{"id": "msg_69", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 373, "cache_read_input_tokens": 94, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
