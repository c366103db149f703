version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"find_user","description":"Find the user.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"string","format":"date-time"}},"id":{"type":"boolean","default":false,"description":"What to use."}}},"type":{"type":"string"}},"required":["description"]}},{"name":"get_chart","description":"Get the chart.","input_schema":{"type":"object","properties":{"page_size":{"enum":["open","closed"],"title":"Page Size","type":"string"}},"required":["page_size"]}},{"name":"mcp__app__sync_page","description":"Sync the page.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string","enum":["中文","français"]}},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"msg_85","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":300,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":301}}'
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"find_user","description":"Find the user.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"string","format":"date-time"}},"id":{"type":"boolean","default":false,"description":"What to use."}}},"type":{"type":"string"}},"required":["description"]}},{"name":"get_chart","description":"Get the chart.","input_schema":{"type":"object","properties":{"page_size":{"enum":["open","closed"],"title":"Page Size","type":"string"}},"required":["page_size"]}},{"name":"mcp__app__sync_page","description":"Sync the page.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string","enum":["中文","français","other"]}},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."},{"type":"text","text":"Turn 2."}]}]}'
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
      string: '{"id":"msg_92","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":94,"cache_read_input_tokens":216,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":95}}'
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"edit-note","description":"Sync the page.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string","enum":["中文","français","other"]}},"additionalProperties":false}},{"name":"get_chart","description":"Get the chart.","input_schema":{"type":"object","properties":{"page_size":{"enum":["open","closed"],"title":"Page Size","type":"string"}},"required":["page_size"]}},{"name":"mcp__app__sync_page","description":"Find the user.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"string","format":"date-time"}},"id":{"type":"boolean","default":false,"description":"What to use."}}},"type":{"type":"string"}},"required":["description"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."},{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."},{"type":"text","text":"Turn 4."}]}]}'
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
      string: '{"id":"msg_96","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":327,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":328}}'
metadata:
  observations:
    accept/unsupported/generated-ab9ac641:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 9, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    trace/unsupported/generated-ab9ac641:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
    - '{"question": "forwarded", "step": 3, "exchanges": {"earlier": [0], "subject": [1]}, "given": {"paths": {"mcp__app__sync_page": "changed"}}}'
    - '{"question": "forwarded", "step": 9, "exchanges": {"earlier": [0, 1], "subject": [2]}, "given": {"paths": {"mcp__app__sync_page": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "find_user", "description": "Find the user.", "input_schema": {"type": "object", "properties": {"description": {"type": "object", "properties": {"dryRun": {"type": "array", "items": {"type": "string", "format": "date-time"}}, "id": {"type": "boolean", "default": false, "description": "What to use."}}}, "type": {"type": "string"}}, "required": ["description"]}}, {"name": "get_chart", "description": "Get the chart.", "input_schema": {"type": "object", "properties": {"page_size": {"enum": ["open", "closed"], "title": "Page Size", "type": "string"}}, "required": ["page_size"]}}, {"name": "mcp__app__sync_page", "description": "Sync the page.", "input_schema": {"type": "object", "properties": {"dryRun": {"type": "string", "enum": ["\u4e2d\u6587", "fran\u00e7ais"]}}, "additionalProperties": false}}]}'
    '1':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}, {"type": "text", "text": "Turn 2."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "find_user", "description": "Find the user.", "input_schema": {"type": "object", "properties": {"description": {"type": "object", "properties": {"dryRun": {"type": "array", "items": {"type": "string", "format": "date-time"}}, "id": {"type": "boolean", "default": false, "description": "What to use."}}}, "type": {"type": "string"}}, "required": ["description"]}}, {"name": "get_chart", "description": "Get the chart.", "input_schema": {"type": "object", "properties": {"page_size": {"enum": ["open", "closed"], "title": "Page Size", "type": "string"}}, "required": ["page_size"]}}, {"name": "mcp__app__sync_page", "description": "Sync the page.", "input_schema": {"type": "object", "properties": {"dryRun": {"type": "string", "enum": ["\u4e2d\u6587", "fran\u00e7ais", "other"]}}, "additionalProperties": false}}]}'
    '2':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}, {"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}, {"type": "text", "text": "Turn 4."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "edit-note", "description": "Sync the page.", "input_schema": {"type": "object", "properties": {"dryRun": {"type": "string", "enum": ["\u4e2d\u6587", "fran\u00e7ais", "other"]}}, "additionalProperties": false}}, {"name": "get_chart", "description": "Get the chart.", "input_schema": {"type": "object", "properties": {"page_size": {"enum": ["open", "closed"], "title": "Page Size", "type": "string"}}, "required": ["page_size"]}}, {"name": "mcp__app__sync_page", "description": "Find the user.", "input_schema": {"type": "object", "properties": {"description": {"type": "object", "properties": {"dryRun": {"type": "array", "items": {"type": "string", "format": "date-time"}}, "id": {"type": "boolean", "default": false, "description": "What to use."}}}, "type": {"type": "string"}}, "required": ["description"]}}]}'
