version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"Sync-event\",\"description\":\"Get the chart.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"title\":\"Path\",\"type\":\"string\"}},\"required\":[\"path\"]}},{\"name\":\"send_order\",\"description\":\"Send the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"description\":\"原文 \U0001F310\",\"title\":\"Dryrun\",\"type\":\"integer\"},\"path\":{\"$ref\":\"#/$defs/Item\"}},\"required\":[\"dryRun\"],\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"query\":{\"maxLength\":40,\"minLength\":1,\"title\":\"Query\",\"type\":\"string\"}}}}}},{\"name\":\"sync-event\",\"description\":\"Sync the event. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{},\"additionalProperties\":false}},{\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_edit_page\",\"description\":\"Edit the page.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"description\":\"What to use.\",\"pattern\":\"^[a-z]+$\",\"title\":\"Id\",\"type\":\"string\"},\"description\":{\"$ref\":\"#/$defs/Item\"}},\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"mode\":{\"maximum\":50,\"minimum\":1,\"title\":\"Mode\",\"type\":\"integer\"},\"id\":{\"title\":\"Id\",\"type\":\"integer\"}},\"required\":[\"mode\",\"id\"]}}},\"defer_loading\":true},{\"name\":\"sync_order\",\"description\":\"Sync the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"type\":\"array\",\"items\":{\"type\":\"integer\"},\"minItems\":1,\"maxItems\":5}}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_edit_page\"}}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00005\",\"name\":\"Sync-event\",\"input\":{\"path\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00005\",\"content\":\"done\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"sync_order\"}}]}]}"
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
      request-id:
      - stand-in-131
    body:
      string: '{"id":"stand-in-131","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":774,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"Sync-event\",\"description\":\"Get the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note chart.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"title\":\"Path\",\"type\":\"string\"}},\"required\":[\"path\"]}},{\"name\":\"send_order\",\"description\":\"Send the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"description\":\"原文 \U0001F310\",\"title\":\"Dryrun\",\"type\":\"integer\"},\"path\":{\"$ref\":\"#/$defs/Item\"}},\"required\":[\"dryRun\"],\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"query\":{\"maxLength\":40,\"minLength\":1,\"title\":\"Query\",\"type\":\"string\"}}}}}},{\"name\":\"sync-event\",\"description\":\"Sync the event. Übersetzt · 翻译 note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{},\"additionalProperties\":false}},{\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_edit_page\",\"description\":\"Edit the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note page.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"description\":\"What to use.\",\"pattern\":\"^[a-z]+$\",\"title\":\"Id\",\"type\":\"string\"},\"description\":{\"$ref\":\"#/$defs/Item\"}},\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"mode\":{\"maximum\":50,\"minimum\":1,\"title\":\"Mode\",\"type\":\"integer\"},\"id\":{\"title\":\"Id\",\"type\":\"integer\"}},\"required\":[\"mode\",\"id\"]}}},\"defer_loading\":true},{\"name\":\"sync_order\",\"description\":\"Sync the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"type\":\"array\",\"items\":{\"type\":\"integer\"},\"minItems\":1,\"maxItems\":5}}},\"defer_loading\":true},{\"name\":\"spare_deferred_tool\",\"description\":\"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_edit_page\"}}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00005\",\"name\":\"Sync-event\",\"input\":{\"path\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00005\",\"content\":\"done\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"sync_order\"}}]}]}"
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
      request-id:
      - stand-in-203
    body:
      string: '{"id":"stand-in-203","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":1014,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/addition-only/generated-e017a508:
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    deliver/addition-only/generated-e017a508:
    - '{"question": "shown", "step": 5, "exchanges": {"before": [0], "after": [1]}, "given": {"paths": {"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_edit_page": "added", "Sync-event": "listed", "": "withheld"}, "at_least": 216, "at_most": 264}}'
  exchanges: {}
