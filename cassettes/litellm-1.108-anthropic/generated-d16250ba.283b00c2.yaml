version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"Mcp__app__sync_user\",\"description\":\"Find the page.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\",\"description\":\"原文 \U0001F310\"}}}},{\"name\":\"mcp__app__sync_user\",\"description\":\"Sync the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"]},\"query\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"]}},\"required\":[\"title\"]}},\"required\":[\"description\"]},\"path\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":50}}}},{\"name\":\"list-user\",\"description\":\"List the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"$ref\":\"#/$defs/Item\"}},\"required\":[\"mode\"],\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"boolean\",\"default\":false},\"path\":{\"type\":\"string\"}},\"required\":[\"description\"]}}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 4.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"list-user\"}}]}],\"stream\":true}"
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
      request-id:
      - req_reference_92
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_92","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":428,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
metadata:
  observations:
    accept/addition-only/generated-d16250ba:
    - '{"question": "taken", "step": 8, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    trace/addition-only/generated-d16250ba:
    - '{"question": "forwarded", "step": 8, "exchanges": {"subject": [0]}, "given": {"paths": {"list-user": "added"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "list-user"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "Mcp__app__sync_user", "description": "Find the page.", "input_schema": {"type": "object", "properties": {"path": {"type": "string", "pattern": "^[a-z]+$", "description": "\u539f\u6587 \ud83c\udf10"}}}}, {"name": "mcp__app__sync_user", "description": "Sync the user.", "input_schema": {"type": "object", "properties": {"mode": {"type": "string", "enum": ["open", "closed"]}, "query": {"type": "object", "properties": {"description": {"type": "object", "properties": {"title": {"type": "string", "enum": ["open", "closed"]}}, "required": ["title"]}}, "required": ["description"]}, "path": {"type": "integer", "minimum": 1, "maximum": 50}}}}, {"name": "list-user", "description": "List the user.", "input_schema": {"type": "object", "properties": {"mode": {"$ref": "#/$defs/Item"}}, "required": ["mode"], "$defs": {"Item": {"type": "object", "properties": {"description": {"type": "boolean", "default": false}, "path": {"type": "string"}}, "required": ["description"]}}}, "defer_loading": true}]}'
