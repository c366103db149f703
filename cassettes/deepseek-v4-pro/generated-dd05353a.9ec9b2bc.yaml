version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-v4-pro\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"edit_user\",\"description\":\"Edit the user. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"integer\"}],\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"}},\"required\":[\"page_size\"],\"additionalProperties\":false}},{\"name\":\"mcp__app__find_file\",\"description\":\"Find the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40}},\"required\":[\"title\"],\"additionalProperties\":false}},{\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_tag_event\",\"description\":\"Tag the event.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"integer\"}},\"required\":[\"dryRun\"]}},{\"name\":\"move-chart\",\"description\":\"Move the chart.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"title\":\"Path\",\"type\":\"integer\"}}}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00002\",\"name\":\"mcp__app__find_file\",\"input\":{\"title\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00002\",\"content\":\"done\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 4.\"},{\"type\":\"text\",\"text\":\"Turn 5.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 6.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 7.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00020\",\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_tag_event\",\"input\":{\"dryRun\":1}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00020\",\"content\":\"done\"}]}]}"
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
      - stand-in-69
    body:
      string: '{"id":"stand-in-69","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":767,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-v4-pro\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"edit_user\",\"description\":\"Edit the user. Übersetzt · 翻译 note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"integer\"}],\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"}},\"required\":[\"page_size\"],\"additionalProperties\":false}},{\"name\":\"mcp__app__find_file\",\"description\":\"Find the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40}},\"required\":[\"title\"],\"additionalProperties\":false}},{\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_tag_event\",\"description\":\"Tag the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note event.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"integer\"}},\"required\":[\"dryRun\"]}},{\"name\":\"move-chart\",\"description\":\"Move the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note chart.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"title\":\"Path\",\"type\":\"integer\"}}}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00002\",\"name\":\"mcp__app__find_file\",\"input\":{\"title\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00002\",\"content\":\"done\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 4.\"},{\"type\":\"text\",\"text\":\"Turn 5.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 6.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 7.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00020\",\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_tag_event\",\"input\":{\"dryRun\":1}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00020\",\"content\":\"done\"}]}]}"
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
      - stand-in-100
    body:
      string: '{"id":"stand-in-100","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":959,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/unsupported/generated-dd05353a:
    - '{"question": "taken", "step": 20, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    deliver/unsupported/generated-dd05353a:
    - '{"question": "shown", "step": 20, "exchanges": {"before": [0], "after": [1]}, "given": {"paths": {"edit_user": "listed"}, "at_least": 168, "at_most": 216}}'
  exchanges: {}
