version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"listFile\",\"description\":\"List the file. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},\"id\":{\"type\":\"array\",\"items\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1}},\"mode\":{\"type\":\"string\",\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"}},\"required\":[\"query\"]}},{\"name\":\"mcp--workspace--list-shared-documents-list-shared-documents-list-shared-documents-list-shared-documents-list-shared-do-sync-file\",\"description\":\"Get the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"array\",\"items\":{\"anyOf\":[{\"type\":\"integer\"},{\"type\":\"null\"}],\"default\":null}}}}},{\"name\":\"mcp__app__tag_file\",\"description\":\"Tag the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"description\":\"What to use.\",\"maximum\":1,\"minimum\":0,\"title\":\"Title\",\"type\":\"number\"}},\"required\":[\"title\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]}]}"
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
      string: '{"id":"msg_88","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":387,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":388}}'
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"listFile\",\"description\":\"List the file. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},\"id\":{\"type\":\"array\",\"items\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1}},\"mode\":{\"type\":\"string\",\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>. Revised.\"}},\"required\":[\"query\"]}},{\"name\":\"mcp--workspace--list-shared-documents-list-shared-documents-list-shared-documents-list-shared-documents-list-shared-do-sync-file\",\"description\":\"Get the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"array\",\"items\":{\"anyOf\":[{\"type\":\"integer\"},{\"type\":\"null\"}],\"default\":null}}}}},{\"name\":\"mcp__app__list_task\",\"description\":\"List the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}}},{\"name\":\"mcp__app__tag_file\",\"description\":\"Tag the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"description\":\"What to use.\",\"maximum\":1,\"minimum\":0,\"title\":\"Title\",\"type\":\"number\"}},\"required\":[\"title\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 4.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 5.\"}]}]}"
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
      string: '{"id":"msg_89","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":444,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":445}}'
metadata:
  observations:
    accept/unsupported/generated-951619c3:
    - '{"question": "taken", "step": 6, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 11, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    trace/unsupported/generated-951619c3:
    - '{"question": "forwarded", "step": 6, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
    - '{"question": "forwarded", "step": 11, "exchanges": {"earlier": [0], "subject": [1]}, "given": {"paths": {"listFile": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "listFile", "description": "List the file. \u00dcbersetzt \u00b7 \u7ffb\u8bd1 \ud83c\udf10", "input_schema": {"type": "object", "properties": {"query": {"type": "string", "minLength": 1, "maxLength": 40}, "id": {"type": "array", "items": {"type": "number", "minimum": 0, "maximum": 1}}, "mode": {"type": "string", "description": "Such as \"a\\b\".\nNot <c>."}}, "required": ["query"]}}, {"name": "mcp--workspace--list-shared-documents-list-shared-documents-list-shared-documents-list-shared-documents-list-shared-do-sync-file", "description": "Get the order.", "input_schema": {"type": "object", "properties": {"description": {"type": "array", "items": {"anyOf": [{"type": "integer"}, {"type": "null"}], "default": null}}}}}, {"name": "mcp__app__tag_file", "description": "Tag the file.", "input_schema": {"type": "object", "properties": {"title": {"description": "What to use.", "maximum": 1, "minimum": 0, "title": "Title", "type": "number"}}, "required": ["title"]}}]}'
    '1':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 5."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "listFile", "description": "List the file. \u00dcbersetzt \u00b7 \u7ffb\u8bd1 \ud83c\udf10", "input_schema": {"type": "object", "properties": {"query": {"type": "string", "minLength": 1, "maxLength": 40}, "id": {"type": "array", "items": {"type": "number", "minimum": 0, "maximum": 1}}, "mode": {"type": "string", "description": "Such as \"a\\b\".\nNot <c>. Revised."}}, "required": ["query"]}}, {"name": "mcp--workspace--list-shared-documents-list-shared-documents-list-shared-documents-list-shared-documents-list-shared-do-sync-file", "description": "Get the order.", "input_schema": {"type": "object", "properties": {"description": {"type": "array", "items": {"anyOf": [{"type": "integer"}, {"type": "null"}], "default": null}}}}}, {"name": "mcp__app__list_task", "description": "List the task.", "input_schema": {"type": "object", "properties": {}}}, {"name": "mcp__app__tag_file", "description": "Tag the file.", "input_schema": {"type": "object", "properties": {"title": {"description": "What to use.", "maximum": 1, "minimum": 0, "title": "Title", "type": "number"}}, "required": ["title"]}}]}'
