version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"Be brief.","tools":[{"name":"find_notz","description":"List the page. Returns JSON.","input_schema":{"type":"object","properties":{"query":{"type":"integer","description":"Such as \"a\\b\".\nNot <c>."}},"required":["query"],"additionalProperties":false}},{"name":"get-user","description":"Get the user.","input_schema":{"type":"object","properties":{"id":{"$ref":"#/$defs/Item"},"title":{"items":{"$ref":"#/$defs/Item"},"maxItems":5,"minItems":1,"title":"Title","type":"array"}},"required":["id","title"],"$defs":{"Item":{"type":"object","properties":{"description":{"description":"As the user gave it.","pattern":"^[a-z]+$","title":"Description","type":"string"},"query":{"maxLength":40,"minLength":1,"title":"Query","type":"string"}},"required":["description"]}}}},{"name":"tag_task","description":"Tag the task.","input_schema":{"type":"object","properties":{"id":{"title":"Id","type":"string"},"page_size":{"maximum":50,"minimum":1,"title":"Page Size","type":"integer"},"title":{"description":"Such as \"a\\b\".\nNot <c>.","enum":["open","closed"],"title":"Title","type":"string"}},"required":["id","page_size","title"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"tag_task"}}]}]}'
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
      string: '{"id":"msg_75","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":533,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}'
metadata:
  observations:
    accept/addition-only/generated-2faabc1a:
    - '{"question": "taken", "step": 7, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    trace/addition-only/generated-2faabc1a:
    - '{"question": "forwarded", "step": 7, "exchanges": {"subject": [0]}, "given": {"paths": {"tag_task": "added"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "tag_task"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "Be brief.", "tools": [{"name": "find_notz", "description": "List the page. Returns JSON.", "input_schema": {"type": "object", "properties": {"query": {"type": "integer", "description": "Such as \"a\\b\".\nNot <c>."}}, "required": ["query"], "additionalProperties": false}}, {"name": "get-user", "description": "Get the user.", "input_schema": {"type": "object", "properties": {"id": {"$ref": "#/$defs/Item"}, "title": {"items": {"$ref": "#/$defs/Item"}, "maxItems": 5, "minItems": 1, "title": "Title", "type": "array"}}, "required": ["id", "title"], "$defs": {"Item": {"type": "object", "properties": {"description": {"description": "As the user gave it.", "pattern": "^[a-z]+$", "title": "Description", "type": "string"}, "query": {"maxLength": 40, "minLength": 1, "title": "Query", "type": "string"}}, "required": ["description"]}}}}, {"name": "tag_task", "description": "Tag the task.", "input_schema": {"type": "object", "properties": {"id": {"title": "Id", "type": "string"}, "page_size": {"maximum": 50, "minimum": 1, "title": "Page Size", "type": "integer"}, "title": {"description": "Such as \"a\\b\".\nNot <c>.", "enum": ["open", "closed"], "title": "Title", "type": "string"}}, "required": ["id", "page_size", "title"]}, "defer_loading": true}]}'
