version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-v4-pro\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"listFile\",\"description\":\"List the file. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},\"id\":{\"type\":\"array\",\"items\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1}},\"mode\":{\"type\":\"string\",\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"}},\"required\":[\"query\"]}},{\"name\":\"mcp--workspace--list-shared-documents-list-shared-documents-list-shared-documents-list-shared-documents-list-shared-do-sync-file\",\"description\":\"Get the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"array\",\"items\":{\"anyOf\":[{\"type\":\"integer\"},{\"type\":\"null\"}],\"default\":null}}}}},{\"name\":\"mcp__app__tag_file\",\"description\":\"Tag the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"description\":\"What to use.\",\"maximum\":1,\"minimum\":0,\"title\":\"Title\",\"type\":\"number\"}},\"required\":[\"title\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]}]}"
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
      request-id:
      - stand-in-109
    body:
      string: '{"id":"stand-in-109","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":488,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-v4-pro\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"listFile\",\"description\":\"List the file. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},\"id\":{\"type\":\"array\",\"items\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1}},\"mode\":{\"type\":\"string\",\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>. Revised.\"}},\"required\":[\"query\"]}},{\"name\":\"mcp--workspace--list-shared-documents-list-shared-documents-list-shared-documents-list-shared-documents-list-shared-do-sync-file\",\"description\":\"Get the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"array\",\"items\":{\"anyOf\":[{\"type\":\"integer\"},{\"type\":\"null\"}],\"default\":null}}}}},{\"name\":\"mcp__app__list_task\",\"description\":\"List the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}}},{\"name\":\"mcp__app__tag_file\",\"description\":\"Tag the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"description\":\"What to use.\",\"maximum\":1,\"minimum\":0,\"title\":\"Title\",\"type\":\"number\"}},\"required\":[\"title\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 4.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 5.\"}]}]}"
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
      request-id:
      - stand-in-113
    body:
      string: '{"id":"stand-in-113","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":450,"cache_creation_input_tokens":0,"cache_read_input_tokens":414,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-v4-pro\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"listFile\",\"description\":\"List the file. Übersetzt · 翻译 note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},\"id\":{\"type\":\"array\",\"items\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1}},\"mode\":{\"type\":\"string\",\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>. Revised.\"}},\"required\":[\"query\"]}},{\"name\":\"mcp--workspace--list-shared-documents-list-shared-documents-list-shared-documents-list-shared-documents-list-shared-do-sync-file\",\"description\":\"Get the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"array\",\"items\":{\"anyOf\":[{\"type\":\"integer\"},{\"type\":\"null\"}],\"default\":null}}}}},{\"name\":\"mcp__app__list_task\",\"description\":\"List the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}}},{\"name\":\"mcp__app__tag_file\",\"description\":\"Tag the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"description\":\"What to use.\",\"maximum\":1,\"minimum\":0,\"title\":\"Title\",\"type\":\"number\"}},\"required\":[\"title\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 4.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 5.\"}]}]}"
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
      request-id:
      - stand-in-171
    body:
      string: '{"id":"stand-in-171","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":787,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/unsupported/generated-951619c3:
    - '{"question": "taken", "step": 6, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 11, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    deliver/unsupported/generated-951619c3:
    - '{"question": "shown", "step": 11, "exchanges": {"before": [1], "after": [2]}, "given": {"paths": {"mcp--workspace--list-shared-documents-list-shared-documents-list-shared-documents-list-shared-documents-list-shared-do-sync-file": "listed", "listFile": "changed"}, "at_least": 168, "at_most": 216}}'
  exchanges: {}
