version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"Mcp__app__sync_order","description":"Edit the event.","input_schema":{"type":"object","properties":{"title":{"type":"string","enum":["中文","français"],"description":"Such as \"a\\b\".\nNot <c>."}},"required":["title"]}},{"name":"mcp__app__find_task","description":"Find the task.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"title":{"type":"integer","minimum":1,"maximum":50}},"required":["query"]}},{"name":"list-file","description":"List the file.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"mode":{"type":"array","items":{"anyOf":[{"type":"string"},{"type":"integer"}]}}}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"tagChart","input":{"dryRun":"中文"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00004","name":"mcp__app__sync_order","input":{"query":"中文","page_size":[{"path":1}]}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00004","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00006","name":"mcp__app__sync_order","input":{"query":"中文","page_size":[{"path":1}]}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00006","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"list-file"}}]}]}'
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
      string: '{"id":"msg_66","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":438,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}'
metadata:
  observations:
    accept/addition-only/generated-3e0e1754:
    - '{"question": "taken", "step": 10, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    trace/addition-only/generated-3e0e1754:
    - '{"question": "forwarded", "step": 10, "exchanges": {"subject": [0]}, "given": {"paths": {"list-file": "added"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00002", "name": "tagChart", "input": {"dryRun": "\u4e2d\u6587"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00002", "content": "done"}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00004", "name": "mcp__app__sync_order", "input": {"query": "\u4e2d\u6587", "page_size": [{"path": 1}]}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00004", "content": "done"}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00006", "name": "mcp__app__sync_order", "input": {"query": "\u4e2d\u6587", "page_size": [{"path": 1}]}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00006", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "list-file"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "Mcp__app__sync_order", "description": "Edit the event.", "input_schema": {"type": "object", "properties": {"title": {"type": "string", "enum": ["\u4e2d\u6587", "fran\u00e7ais"], "description": "Such as \"a\\b\".\nNot <c>."}}, "required": ["title"]}}, {"name": "mcp__app__find_task", "description": "Find the task.", "input_schema": {"type": "object", "properties": {"query": {"type": "string"}, "title": {"type": "integer", "minimum": 1, "maximum": 50}}, "required": ["query"]}}, {"name": "list-file", "description": "List the file.", "input_schema": {"type": "object", "properties": {"query": {"type": "string"}, "mode": {"type": "array", "items": {"anyOf": [{"type": "string"}, {"type": "integer"}]}}}}, "defer_loading": true}]}'
        response:
          status: 200
          text: '{"id": "msg_66", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 438, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
