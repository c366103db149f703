version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"Mcp__app__send_event\",\"description\":\"Send the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"$ref\":\"#/$defs/Item\"},\"type\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40}},\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"type\":\"string\",\"format\":\"date-time\",\"description\":\"As the user gave it.\"}}}}}},{\"name\":\"Mcp__app__send_event2\",\"description\":\"Find the user. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"array\",\"items\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"null\"}],\"default\":null},\"description\":\"As the user gave it.\"},\"dryRun\":{\"type\":\"string\",\"format\":\"date-time\"}},\"required\":[\"id\"],\"additionalProperties\":false}},{\"name\":\"mcp__app__send_event\",\"description\":\"Send the event.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"boolean\",\"default\":false},\"description\":{\"type\":\"string\"}}}]}}}},{\"name\":\"list_task\",\"description\":\"List the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":50,\"description\":\"What to use.\"}},\"required\":[\"query\"]},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"list_task\"}}]}]}"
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
      string: '{"id":"msg_72","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":507,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]}]}'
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
      string: '{"id":"msg_79","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":55,"cache_read_input_tokens":15,"cache_creation_input_tokens":0,"output_tokens":1}}'
metadata:
  observations:
    accept/addition-only/generated-6739fa7a:
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 10, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    trace/addition-only/generated-6739fa7a:
    - '{"question": "forwarded", "step": 3, "exchanges": {"subject": [0]}, "given": {"paths": {"list_task": "added"}}}'
    - '{"question": "forwarded", "step": 10, "exchanges": {"subject": [1], "earlier": [0]}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "list_task"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "Mcp__app__send_event", "description": "Send the task.", "input_schema": {"type": "object", "properties": {"mode": {"$ref": "#/$defs/Item"}, "type": {"type": "string", "minLength": 1, "maxLength": 40}}, "$defs": {"Item": {"type": "object", "properties": {"page_size": {"type": "string", "format": "date-time", "description": "As the user gave it."}}}}}}, {"name": "Mcp__app__send_event2", "description": "Find the user. \u00dcbersetzt \u00b7 \u7ffb\u8bd1 \ud83c\udf10", "input_schema": {"type": "object", "properties": {"id": {"type": "array", "items": {"anyOf": [{"type": "string"}, {"type": "null"}], "default": null}, "description": "As the user gave it."}, "dryRun": {"type": "string", "format": "date-time"}}, "required": ["id"], "additionalProperties": false}}, {"name": "mcp__app__send_event", "description": "Send the event.", "input_schema": {"type": "object", "properties": {"query": {"anyOf": [{"type": "string"}, {"type": "object", "properties": {"dryRun": {"type": "boolean", "default": false}, "description": {"type": "string"}}}]}}}}, {"name": "list_task", "description": "List the task.", "input_schema": {"type": "object", "properties": {"query": {"type": "integer", "minimum": 1, "maximum": 50, "description": "What to use."}}, "required": ["query"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: '{"id": "msg_72", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 507, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
    '1':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 5."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 6."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent."}'
        response:
          status: 200
          text: '{"id": "msg_79", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 55, "cache_read_input_tokens": 15, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
