version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"Find_chart","description":"Get the note.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__app__tag_chart","description":"Tag the chart.","input_schema":{"type":"object","properties":{"id":{"type":"object","properties":{"mode":{"type":"boolean"}},"required":["mode"],"additionalProperties":false,"description":"What to use."},"dryRun":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"As the user gave it."}},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"sync_event","input":{"path":"text","query":"a","type":"open"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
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
      string: '{"id":"msg_84","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":207,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":208}}'
metadata:
  observations:
    accept/unsupported/generated-c9d9e113:
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    trace/unsupported/generated-c9d9e113:
    - '{"question": "forwarded", "step": 4, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00002", "name": "sync_event", "input": {"path": "text", "query": "a", "type": "open"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00002", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "Find_chart", "description": "Get the note.", "input_schema": {"type": "object", "properties": {}}}, {"name": "mcp__app__tag_chart", "description": "Tag the chart.", "input_schema": {"type": "object", "properties": {"id": {"type": "object", "properties": {"mode": {"type": "boolean"}}, "required": ["mode"], "additionalProperties": false, "description": "What to use."}, "dryRun": {"anyOf": [{"type": "string"}, {"type": "integer"}], "description": "As the user gave it."}}, "additionalProperties": false}}]}'
