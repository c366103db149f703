version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"Be brief.","tools":[{"name":"Edit-order","description":"Move the file.","input_schema":{"type":"object","properties":{"path":{"type":"object","properties":{"query":{"type":"number","minimum":0,"maximum":1}},"required":["query"]}},"required":["path"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_find_user","description":"Find the user.","input_schema":{"type":"object","properties":{"page_size":{"type":"string"},"dryRun":{"type":"array","items":{"type":"number","minimum":0,"maximum":1},"minItems":1,"maxItems":5},"title":{"type":"array","items":{"type":"boolean"}}},"required":["page_size"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."},{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00011","name":"syncNote","input":{"dryRun":"text","title":"text","id":1}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00011","content":"done"}]}]}'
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
      string: '{"id":"msg_56","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":326,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":327}}'
metadata:
  observations:
    accept/unsupported/generated-169a1185:
    - '{"question": "taken", "step": 11, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    trace/unsupported/generated-169a1185:
    - '{"question": "forwarded", "step": 11, "exchanges": {"subject": [0]}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}, {"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00011", "name": "syncNote", "input": {"dryRun": "text", "title": "text", "id": 1}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00011", "content": "done"}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "Be brief.", "tools": [{"name": "Edit-order", "description": "Move the file.", "input_schema": {"type": "object", "properties": {"path": {"type": "object", "properties": {"query": {"type": "number", "minimum": 0, "maximum": 1}}, "required": ["query"]}}, "required": ["path"]}}, {"name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_find_user", "description": "Find the user.", "input_schema": {"type": "object", "properties": {"page_size": {"type": "string"}, "dryRun": {"type": "array", "items": {"type": "number", "minimum": 0, "maximum": 1}, "minItems": 1, "maxItems": 5}, "title": {"type": "array", "items": {"type": "boolean"}}}, "required": ["page_size"]}}]}'
        response:
          status: 200
          text: '{"id": "msg_56", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 326, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
