version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-v4-pro\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"Sync-event\",\"description\":\"Get the chart.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"title\":\"Path\",\"type\":\"string\"}},\"required\":[\"path\"]}},{\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_edit_page\",\"description\":\"Edit the page.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"description\":\"What to use.\",\"pattern\":\"^[a-z]+$\",\"title\":\"Id\",\"type\":\"string\"},\"description\":{\"$ref\":\"#/$defs/Item\"}},\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"mode\":{\"maximum\":50,\"minimum\":1,\"title\":\"Mode\",\"type\":\"integer\"},\"id\":{\"title\":\"Id\",\"type\":\"integer\"}},\"required\":[\"mode\",\"id\"]}}}},{\"name\":\"send_order\",\"description\":\"Send the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"description\":\"原文 \U0001F310\",\"title\":\"Dryrun\",\"type\":\"integer\"},\"path\":{\"$ref\":\"#/$defs/Item\"}},\"required\":[\"dryRun\"],\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"query\":{\"maxLength\":40,\"minLength\":1,\"title\":\"Query\",\"type\":\"string\"}}}}}},{\"name\":\"sync-event\",\"description\":\"Sync the event. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{},\"additionalProperties\":false}},{\"name\":\"sync_order\",\"description\":\"Sync the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"type\":\"array\",\"items\":{\"type\":\"integer\"},\"minItems\":1,\"maxItems\":5}}}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00005\",\"name\":\"Sync-event\",\"input\":{\"path\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00005\",\"content\":\"done\"}]}]}"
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
      - stand-in-111
    body:
      string: '{"id":"stand-in-111","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":756,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-v4-pro\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"Sync-event\",\"description\":\"Get the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note chart.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"title\":\"Path\",\"type\":\"string\"}},\"required\":[\"path\"]}},{\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_edit_page\",\"description\":\"Edit the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note page.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"description\":\"What to use.\",\"pattern\":\"^[a-z]+$\",\"title\":\"Id\",\"type\":\"string\"},\"description\":{\"$ref\":\"#/$defs/Item\"}},\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"mode\":{\"maximum\":50,\"minimum\":1,\"title\":\"Mode\",\"type\":\"integer\"},\"id\":{\"title\":\"Id\",\"type\":\"integer\"}},\"required\":[\"mode\",\"id\"]}}}},{\"name\":\"send_order\",\"description\":\"Send the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"description\":\"原文 \U0001F310\",\"title\":\"Dryrun\",\"type\":\"integer\"},\"path\":{\"$ref\":\"#/$defs/Item\"}},\"required\":[\"dryRun\"],\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"query\":{\"maxLength\":40,\"minLength\":1,\"title\":\"Query\",\"type\":\"string\"}}}}}},{\"name\":\"sync-event\",\"description\":\"Sync the event. Übersetzt · 翻译 note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{},\"additionalProperties\":false}},{\"name\":\"sync_order\",\"description\":\"Sync the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"type\":\"array\",\"items\":{\"type\":\"integer\"},\"minItems\":1,\"maxItems\":5}}}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00005\",\"name\":\"Sync-event\",\"input\":{\"path\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00005\",\"content\":\"done\"}]}]}"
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
      - stand-in-173
    body:
      string: '{"id":"stand-in-173","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":996,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/unsupported/generated-e017a508:
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    deliver/unsupported/generated-e017a508:
    - '{"question": "shown", "step": 5, "exchanges": {"before": [0], "after": [1]}, "given": {"paths": {"Sync-event": "listed"}, "at_least": 216, "at_most": 264}}'
  exchanges: {}
