version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: "{\"model\":\"to-openai\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"listFile\",\"description\":\"List the file. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},\"id\":{\"type\":\"array\",\"items\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1}},\"mode\":{\"type\":\"string\",\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"}},\"required\":[\"query\"]}},{\"name\":\"mcp--workspace--list-shared-documents-list-shared-documents-list-shared-documents-list-shared-documents-list-shared-do-sync-file\",\"description\":\"Get the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"array\",\"items\":{\"anyOf\":[{\"type\":\"integer\"},{\"type\":\"null\"}],\"default\":null}}}}},{\"name\":\"mcp__app__tag_file\",\"description\":\"Tag the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"description\":\"What to use.\",\"maximum\":1,\"minimum\":0,\"title\":\"Title\",\"type\":\"number\"}},\"required\":[\"title\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]}]}"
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfODk=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":390,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: "{\"model\":\"to-openai\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"listFile\",\"description\":\"List the file. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},\"id\":{\"type\":\"array\",\"items\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1}},\"mode\":{\"type\":\"string\",\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>. Revised.\"}},\"required\":[\"query\"]}},{\"name\":\"mcp--workspace--list-shared-documents-list-shared-documents-list-shared-documents-list-shared-documents-list-shared-do-sync-file\",\"description\":\"Get the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"array\",\"items\":{\"anyOf\":[{\"type\":\"integer\"},{\"type\":\"null\"}],\"default\":null}}}}},{\"name\":\"mcp__app__list_task\",\"description\":\"List the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}}},{\"name\":\"mcp__app__tag_file\",\"description\":\"Tag the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"description\":\"What to use.\",\"maximum\":1,\"minimum\":0,\"title\":\"Title\",\"type\":\"number\"}},\"required\":[\"title\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 4.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 5.\"}]}]}"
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfOTA=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":447,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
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
        path: /v1/responses
        headers: {}
        body: "{\"model\":\"reference\",\"input\":[{\"type\":\"message\",\"role\":\"developer\",\"content\":[{\"type\":\"input_text\",\"text\":\"You are a test agent.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Summary of the conversation so far.\"}]},{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"OK.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 2.\"}]},{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"OK.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 3.\"}]}],\"include\":[\"reasoning.encrypted_content\"],\"max_output_tokens\":16,\"tools\":[{\"type\":\"function\",\"name\":\"listFile\",\"strict\":false,\"description\":\"List the file. Übersetzt · 翻译 \U0001F310\",\"parameters\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},\"id\":{\"type\":\"array\",\"items\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1}},\"mode\":{\"type\":\"string\",\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"}},\"required\":[\"query\"]}},{\"type\":\"function\",\"name\":\"mcp--workspace--list-shared-documents-list-shared-documents-list-shared-documents-list-shared-documents-list-shared-do-sync-file\",\"strict\":false,\"description\":\"Get the order.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"array\",\"items\":{\"anyOf\":[{\"type\":\"integer\"},{\"type\":\"null\"}],\"default\":null}}}}},{\"type\":\"function\",\"name\":\"mcp__app__tag_file\",\"strict\":false,\"description\":\"Tag the file.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"title\":{\"description\":\"What to use.\",\"maximum\":1,\"minimum\":0,\"title\":\"Title\",\"type\":\"number\"}},\"required\":[\"title\"]}}]}"
    '1':
      upstream:
        path: /v1/responses
        headers: {}
        body: "{\"model\":\"reference\",\"input\":[{\"type\":\"message\",\"role\":\"developer\",\"content\":[{\"type\":\"input_text\",\"text\":\"You are a test agent.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Summary of the conversation so far.\"}]},{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"OK.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 2.\"}]},{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"OK.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 3.\"}]},{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"OK.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 4.\"}]},{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"OK.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 5.\"}]}],\"include\":[\"reasoning.encrypted_content\"],\"max_output_tokens\":16,\"tools\":[{\"type\":\"function\",\"name\":\"listFile\",\"strict\":false,\"description\":\"List the file. Übersetzt · 翻译 \U0001F310\",\"parameters\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},\"id\":{\"type\":\"array\",\"items\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1}},\"mode\":{\"type\":\"string\",\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>. Revised.\"}},\"required\":[\"query\"]}},{\"type\":\"function\",\"name\":\"mcp--workspace--list-shared-documents-list-shared-documents-list-shared-documents-list-shared-documents-list-shared-do-sync-file\",\"strict\":false,\"description\":\"Get the order.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"array\",\"items\":{\"anyOf\":[{\"type\":\"integer\"},{\"type\":\"null\"}],\"default\":null}}}}},{\"type\":\"function\",\"name\":\"mcp__app__list_task\",\"strict\":false,\"description\":\"List the task.\",\"parameters\":{\"type\":\"object\",\"properties\":{}}},{\"type\":\"function\",\"name\":\"mcp__app__tag_file\",\"strict\":false,\"description\":\"Tag the file.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"title\":{\"description\":\"What to use.\",\"maximum\":1,\"minimum\":0,\"title\":\"Title\",\"type\":\"number\"}},\"required\":[\"title\"]}}]}"
