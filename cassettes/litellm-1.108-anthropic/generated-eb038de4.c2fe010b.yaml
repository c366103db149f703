version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"Edit_event\",\"description\":\"Tag the user. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"string\"}},\"required\":[\"type\"]}},{\"name\":\"edit_event\",\"description\":\"Edit the event.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"integer\"}}}},{\"name\":\"tag_chart\",\"description\":\"Tag the chart.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"string\"},\"id\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":80}},\"required\":[\"type\",\"id\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00002\",\"name\":\"tag_chart\",\"input\":{\"type\":\"text\",\"id\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00002\",\"content\":\"done\"},{\"type\":\"text\",\"text\":\"Summarise the conversation so far.\"}]}]}"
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
      string: '{"id":"msg_82","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":228,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"listChart","description":"List the chart. Returns JSON.","input_schema":{"type":"object","properties":{"page_size":{"type":"string","enum":["open","closed"]},"path":{"type":"string","minLength":1,"maxLength":40,"description":"What to use."},"id":{"type":"object","properties":{"id":{"type":"boolean","default":false,"description":"What to use."}},"required":["id"],"additionalProperties":false}},"required":["page_size","path","id"],"additionalProperties":false}},{"name":"Edit_event","description":"Tag the chart.","input_schema":{"type":"object","properties":{"description":{"type":"string","format":"date-time"}},"required":["description"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"Edit_event"}}]}]}'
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
      string: '{"id":"msg_83","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":336,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}'
metadata:
  observations:
    accept/addition-only/generated-eb038de4:
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 11, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    trace/addition-only/generated-eb038de4:
    - '{"question": "forwarded", "step": 3, "exchanges": {"subject": [0]}, "given": {"paths": {"tag_chart": "changed"}}}'
    - '{"question": "forwarded", "step": 11, "exchanges": {"subject": [1], "earlier": [0]}, "given": {"paths": {"Edit_event": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00002", "name": "tag_chart", "input": {"type": "text", "id": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00002", "content": "done"}, {"type": "text", "text": "Summarise the conversation so far."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "Edit_event", "description": "Tag the user. \u00dcbersetzt \u00b7 \u7ffb\u8bd1 \ud83c\udf10", "input_schema": {"type": "object", "properties": {"type": {"type": "string"}}, "required": ["type"]}}, {"name": "edit_event", "description": "Edit the event.", "input_schema": {"type": "object", "properties": {"dryRun": {"type": "integer"}}}}, {"name": "tag_chart", "description": "Tag the chart.", "input_schema": {"type": "object", "properties": {"type": {"type": "string"}, "id": {"type": "string", "minLength": 1, "maxLength": 80}}, "required": ["type", "id"]}}]}'
        response:
          status: 200
          text: '{"id": "msg_82", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 228, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
    '1':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 5."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 6."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 7."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "Edit_event"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "listChart", "description": "List the chart. Returns JSON.", "input_schema": {"type": "object", "properties": {"page_size": {"type": "string", "enum": ["open", "closed"]}, "path": {"type": "string", "minLength": 1, "maxLength": 40, "description": "What to use."}, "id": {"type": "object", "properties": {"id": {"type": "boolean", "default": false, "description": "What to use."}}, "required": ["id"], "additionalProperties": false}}, "required": ["page_size", "path", "id"], "additionalProperties": false}}, {"name": "Edit_event", "description": "Tag the chart.", "input_schema": {"type": "object", "properties": {"description": {"type": "string", "format": "date-time"}}, "required": ["description"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: '{"id": "msg_83", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 336, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
