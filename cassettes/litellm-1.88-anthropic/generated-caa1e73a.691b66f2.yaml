version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_move_ordez","description":"List the order.","input_schema":{"type":"object","properties":{"description":{"type":"string"}}}},{"name":"tag_page","description":"Tag the page.","input_schema":{"type":"object","properties":{"path":{"description":"Such as \"a\\b\".\nNot <c>.","properties":{"description":{"anyOf":[{"type":"string","pattern":"^[a-z]+$"},{"type":"null"}],"default":null,"title":"Description"},"query":{"anyOf":[{"type":"string"},{"type":"integer"}],"title":"Query"}},"required":["description","query"],"title":"Path","type":"object"},"page_size":{"anyOf":[{"type":"string"},{"type":"object","properties":{"page_size":{"$ref":"#/$defs/Item"}}}],"title":"Page Size"}},"required":["path"],"$defs":{"Item":{"type":"object","properties":{"mode":{"default":false,"title":"Mode","type":"boolean"}}}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]}]}'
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
      string: '{"id":"msg_58","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":453,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":454}}'
metadata:
  observations:
    accept/unsupported/generated-caa1e73a:
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    trace/unsupported/generated-caa1e73a:
    - '{"question": "forwarded", "step": 5, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_move_ordez", "description": "List the order.", "input_schema": {"type": "object", "properties": {"description": {"type": "string"}}}}, {"name": "tag_page", "description": "Tag the page.", "input_schema": {"type": "object", "properties": {"path": {"description": "Such as \"a\\b\".\nNot <c>.", "properties": {"description": {"anyOf": [{"type": "string", "pattern": "^[a-z]+$"}, {"type": "null"}], "default": null, "title": "Description"}, "query": {"anyOf": [{"type": "string"}, {"type": "integer"}], "title": "Query"}}, "required": ["description", "query"], "title": "Path", "type": "object"}, "page_size": {"anyOf": [{"type": "string"}, {"type": "object", "properties": {"page_size": {"$ref": "#/$defs/Item"}}}], "title": "Page Size"}}, "required": ["path"], "$defs": {"Item": {"type": "object", "properties": {"mode": {"default": false, "title": "Mode", "type": "boolean"}}}}}}]}'
