version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"Sync-event\",\"description\":\"Get the chart.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"title\":\"Path\",\"type\":\"string\"}},\"required\":[\"path\"]}},{\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_edit_page\",\"description\":\"Edit the page.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"description\":\"What to use.\",\"pattern\":\"^[a-z]+$\",\"title\":\"Id\",\"type\":\"string\"},\"description\":{\"$ref\":\"#/$defs/Item\"}},\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"mode\":{\"maximum\":50,\"minimum\":1,\"title\":\"Mode\",\"type\":\"integer\"},\"id\":{\"title\":\"Id\",\"type\":\"integer\"}},\"required\":[\"mode\",\"id\"]}}}},{\"name\":\"send_order\",\"description\":\"Send the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"description\":\"原文 \U0001F310\",\"title\":\"Dryrun\",\"type\":\"integer\"},\"path\":{\"$ref\":\"#/$defs/Item\"}},\"required\":[\"dryRun\"],\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"query\":{\"maxLength\":40,\"minLength\":1,\"title\":\"Query\",\"type\":\"string\"}}}}}},{\"name\":\"sync-event\",\"description\":\"Sync the event. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{},\"additionalProperties\":false}},{\"name\":\"sync_order\",\"description\":\"Sync the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"type\":\"array\",\"items\":{\"type\":\"integer\"},\"minItems\":1,\"maxItems\":5}}}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00005\",\"name\":\"Sync-event\",\"input\":{\"path\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00005\",\"content\":\"done\"}]}]}"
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
      string: '{"id":"msg_97","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":574,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":575}}'
metadata:
  observations:
    accept/unsupported/generated-e017a508:
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    trace/unsupported/generated-e017a508:
    - '{"question": "forwarded", "step": 5, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}, {"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00005", "name": "Sync-event", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00005", "content": "done"}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "Sync-event", "description": "Get the chart.", "input_schema": {"type": "object", "properties": {"path": {"title": "Path", "type": "string"}}, "required": ["path"]}}, {"name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_edit_page", "description": "Edit the page.", "input_schema": {"type": "object", "properties": {"id": {"description": "What to use.", "pattern": "^[a-z]+$", "title": "Id", "type": "string"}, "description": {"$ref": "#/$defs/Item"}}, "$defs": {"Item": {"type": "object", "properties": {"mode": {"maximum": 50, "minimum": 1, "title": "Mode", "type": "integer"}, "id": {"title": "Id", "type": "integer"}}, "required": ["mode", "id"]}}}}, {"name": "send_order", "description": "Send the order.", "input_schema": {"type": "object", "properties": {"dryRun": {"description": "\u539f\u6587 \ud83c\udf10", "title": "Dryrun", "type": "integer"}, "path": {"$ref": "#/$defs/Item"}}, "required": ["dryRun"], "$defs": {"Item": {"type": "object", "properties": {"query": {"maxLength": 40, "minLength": 1, "title": "Query", "type": "string"}}}}}}, {"name": "sync-event", "description": "Sync the event. \u00dcbersetzt \u00b7 \u7ffb\u8bd1 \ud83c\udf10", "input_schema": {"type": "object", "properties": {}, "additionalProperties": false}}, {"name": "sync_order", "description": "Sync the order.", "input_schema": {"type": "object", "properties": {"page_size": {"type": "array", "items": {"type": "integer"}, "minItems": 1, "maxItems": 5}}}}]}'
