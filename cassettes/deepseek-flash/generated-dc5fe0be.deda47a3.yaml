version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"list_task\",\"description\":\"List the task. Returns JSON.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"object\",\"properties\":{\"mode\":{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]},\"page_size\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"boolean\",\"default\":false,\"description\":\"原文 \U0001F310\"}},\"required\":[\"dryRun\"]}},\"required\":[\"mode\"]},\"dryRun\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":50},\"query\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]}}}}},{\"name\":\"list_tasz\",\"description\":\"Edit the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"$ref\":\"#/$defs/Item\"},\"id\":{\"title\":\"Id\",\"type\":\"boolean\"}},\"required\":[\"path\"],\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"id\":{\"description\":\"What to use.\",\"enum\":[\"open\",\"closed\"],\"title\":\"Id\",\"type\":\"string\"}},\"required\":[\"id\"]}}}},{\"name\":\"mcp__app__edit_page\",\"description\":\"Edit the page.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"description\":\"What to use.\",\"title\":\"Page Size\",\"type\":\"string\"}}}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]}]}"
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
      - stand-in-67
    body:
      string: '{"id":"stand-in-67","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":536,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"List-tasz\",\"description\":\"List the order. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"properties\":{\"description\":{\"description\":\"原文 \U0001F310\",\"title\":\"Description\",\"type\":\"boolean\"},\"path\":{\"description\":\"What to use.\",\"items\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"title\":\"Page Size\",\"type\":\"boolean\"}}},\"title\":\"Path\",\"type\":\"array\"}},\"required\":[\"description\",\"path\"],\"title\":\"Title\",\"type\":\"object\"}},\"required\":[\"title\"]}},{\"name\":\"list-tasz\",\"description\":\"Sync the page.\\n\\nUse `id` if known.\",\"input_schema\":{\"type\":\"object\",\"properties\":{},\"additionalProperties\":false}},{\"name\":\"list_tasz2\",\"description\":\"Edit the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":50},\"mode\":{\"type\":\"string\",\"format\":\"date-time\"},\"path\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"},\"path\":{\"type\":\"array\",\"items\":{\"type\":\"boolean\",\"default\":false}}},\"additionalProperties\":false,\"description\":\"What to use.\"}},\"additionalProperties\":false}},{\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_find_file\",\"description\":\"Find the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},\"id\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1},\"page_size\":{\"type\":\"array\",\"items\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},\"minItems\":1,\"maxItems\":5}}},\"required\":[\"dryRun\",\"id\",\"page_size\"]},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_find_file\"}}]}]}"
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
      - stand-in-71
    body:
      string: '{"id":"stand-in-71","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":781,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"List-tasz\",\"description\":\"List the order. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"properties\":{\"description\":{\"description\":\"原文 \U0001F310\",\"title\":\"Description\",\"type\":\"boolean\"},\"path\":{\"description\":\"What to use.\",\"items\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"title\":\"Page Size\",\"type\":\"boolean\"}}},\"title\":\"Path\",\"type\":\"array\"}},\"required\":[\"description\",\"path\"],\"title\":\"Title\",\"type\":\"object\"}},\"required\":[\"title\"]}},{\"name\":\"list-tasz\",\"description\":\"Sync the page.\\n\\nUse `id` if known.\",\"input_schema\":{\"type\":\"object\",\"properties\":{},\"additionalProperties\":false}},{\"name\":\"list_tasz2\",\"description\":\"Edit the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":50},\"mode\":{\"type\":\"string\",\"format\":\"date-time\"},\"path\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"},\"path\":{\"type\":\"array\",\"items\":{\"type\":\"boolean\",\"default\":false}}},\"additionalProperties\":false,\"description\":\"What to use.\"}},\"additionalProperties\":false}},{\"name\":\"list_tasz3\",\"description\":\"Sync the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"title\":\"Mode\",\"type\":\"string\"},\"type\":{\"$ref\":\"#/$defs/Item\"}},\"required\":[\"mode\",\"type\"],\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"path\":{\"pattern\":\"^[a-z]+$\",\"title\":\"Path\",\"type\":\"string\"}},\"required\":[\"path\"]}}},\"defer_loading\":true},{\"name\":\"list_task\",\"description\":\"List the order. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"properties\":{\"description\":{\"description\":\"原文 \U0001F310\",\"title\":\"Description\",\"type\":\"boolean\"},\"path\":{\"description\":\"What to use.\",\"items\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"title\":\"Page Size\",\"type\":\"boolean\"}}},\"title\":\"Path\",\"type\":\"array\"}},\"required\":[\"description\",\"path\"],\"title\":\"Title\",\"type\":\"object\"}},\"required\":[\"title\"]},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 4.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 5.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"list_tasz3\"}}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00013\",\"name\":\"list_tasz3\",\"input\":{\"mode\":\"text\",\"type\":{\"path\":\"a\"}}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00013\",\"content\":\"done\"},{\"type\":\"text\",\"text\":\"Turn 6.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"list_task\"}}]}]}"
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
      - stand-in-74
    body:
      string: '{"id":"stand-in-74","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":598,"cache_creation_input_tokens":0,"cache_read_input_tokens":819,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"List-tasz\",\"description\":\"List the order. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"properties\":{\"description\":{\"description\":\"原文 \U0001F310\",\"title\":\"Description\",\"type\":\"boolean\"},\"path\":{\"description\":\"What to use.\",\"items\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"title\":\"Page Size\",\"type\":\"boolean\"}}},\"title\":\"Path\",\"type\":\"array\"}},\"required\":[\"description\",\"path\"],\"title\":\"Title\",\"type\":\"object\"}},\"required\":[\"title\"]}},{\"name\":\"list-tasz\",\"description\":\"Sync the page.\\n\\nUse `id` if known.\",\"input_schema\":{\"additionalProperties\":false,\"properties\":{},\"type\":\"object\"}},{\"name\":\"list_task\",\"description\":\"List the order. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"properties\":{\"description\":{\"description\":\"原文 \U0001F310\",\"title\":\"Description\",\"type\":\"boolean\"},\"path\":{\"description\":\"What to use.\",\"items\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"title\":\"Page Size\",\"type\":\"boolean\"}}},\"title\":\"Path\",\"type\":\"array\"}},\"required\":[\"description\",\"path\"],\"title\":\"Title\",\"type\":\"object\"}},\"required\":[\"title\"]}},{\"name\":\"list_tasz2\",\"description\":\"Edit the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":50},\"mode\":{\"type\":\"string\",\"format\":\"date-time\"},\"path\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"},\"path\":{\"type\":\"array\",\"items\":{\"type\":\"boolean\",\"default\":false}}},\"additionalProperties\":false,\"description\":\"What to use.\"}},\"additionalProperties\":false}},{\"name\":\"list_tasz3\",\"description\":\"Sync the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"title\":\"Mode\",\"type\":\"string\"},\"type\":{\"$ref\":\"#/$defs/Item\"}},\"required\":[\"mode\",\"type\"],\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"path\":{\"pattern\":\"^[a-z]+$\",\"title\":\"Path\",\"type\":\"string\"}},\"required\":[\"path\"]}}}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 4.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 5.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00013\",\"name\":\"list_tasz3\",\"input\":{\"mode\":\"text\",\"type\":{\"path\":\"a\"}}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00013\",\"content\":\"done\"},{\"type\":\"text\",\"text\":\"Turn 6.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 7.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 8.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 9.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 10.\"}]}]}"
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
      - stand-in-78
    body:
      string: '{"id":"stand-in-78","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":1033,"cache_creation_input_tokens":0,"cache_read_input_tokens":475,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"List-tasz\",\"description\":\"List the order. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"properties\":{\"description\":{\"description\":\"原文 \U0001F310\",\"title\":\"Description\",\"type\":\"boolean\"},\"path\":{\"description\":\"What to use.\",\"items\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"title\":\"Page Size\",\"type\":\"boolean\"}}},\"title\":\"Path\",\"type\":\"array\"}},\"required\":[\"description\",\"path\"],\"title\":\"Title\",\"type\":\"object\"}},\"required\":[\"title\"]}},{\"name\":\"list-tasz\",\"description\":\"Sync the page.\\n\\nUse `id` if known.\",\"input_schema\":{\"type\":\"object\",\"properties\":{},\"additionalProperties\":false}},{\"name\":\"list_tasz2\",\"description\":\"Edit the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":50},\"mode\":{\"type\":\"string\",\"format\":\"date-time\"},\"path\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"},\"path\":{\"type\":\"array\",\"items\":{\"type\":\"boolean\",\"default\":false}}},\"additionalProperties\":false,\"description\":\"What to use.\"}},\"additionalProperties\":false}},{\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_find_file\",\"description\":\"Find the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},\"id\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1},\"page_size\":{\"type\":\"array\",\"items\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},\"minItems\":1,\"maxItems\":5}}},\"required\":[\"dryRun\",\"id\",\"page_size\"]},\"defer_loading\":true},{\"name\":\"spare_deferred_tool\",\"description\":\"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_find_file\"}}]}]}"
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
      - stand-in-120
    body:
      string: '{"id":"stand-in-120","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":264,"cache_creation_input_tokens":0,"cache_read_input_tokens":830,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"List-tasz\",\"description\":\"List the order. Übersetzt · 翻译 note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"properties\":{\"description\":{\"description\":\"原文 \U0001F310\",\"title\":\"Description\",\"type\":\"boolean\"},\"path\":{\"description\":\"What to use.\",\"items\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"title\":\"Page Size\",\"type\":\"boolean\"}}},\"title\":\"Path\",\"type\":\"array\"}},\"required\":[\"description\",\"path\"],\"title\":\"Title\",\"type\":\"object\"}},\"required\":[\"title\"]}},{\"name\":\"list-tasz\",\"description\":\"Sync the page.\\n\\nUse `id` if note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note known.\",\"input_schema\":{\"additionalProperties\":false,\"properties\":{},\"type\":\"object\"}},{\"name\":\"list_task\",\"description\":\"List the order. Übersetzt · 翻译 note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"properties\":{\"description\":{\"description\":\"原文 \U0001F310\",\"title\":\"Description\",\"type\":\"boolean\"},\"path\":{\"description\":\"What to use.\",\"items\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"title\":\"Page Size\",\"type\":\"boolean\"}}},\"title\":\"Path\",\"type\":\"array\"}},\"required\":[\"description\",\"path\"],\"title\":\"Title\",\"type\":\"object\"}},\"required\":[\"title\"]}},{\"name\":\"list_tasz2\",\"description\":\"Edit the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":50},\"mode\":{\"type\":\"string\",\"format\":\"date-time\"},\"path\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"},\"path\":{\"type\":\"array\",\"items\":{\"type\":\"boolean\",\"default\":false}}},\"additionalProperties\":false,\"description\":\"What to use.\"}},\"additionalProperties\":false}},{\"name\":\"list_tasz3\",\"description\":\"Sync the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"title\":\"Mode\",\"type\":\"string\"},\"type\":{\"$ref\":\"#/$defs/Item\"}},\"required\":[\"mode\",\"type\"],\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"path\":{\"pattern\":\"^[a-z]+$\",\"title\":\"Path\",\"type\":\"string\"}},\"required\":[\"path\"]}}}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 4.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 5.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00013\",\"name\":\"list_tasz3\",\"input\":{\"mode\":\"text\",\"type\":{\"path\":\"a\"}}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00013\",\"content\":\"done\"},{\"type\":\"text\",\"text\":\"Turn 6.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 7.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 8.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 9.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 10.\"}]}]}"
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
      - stand-in-124
    body:
      string: '{"id":"stand-in-124","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":1483,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/addition-only/generated-dc5fe0be:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 7, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 16, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 19, "exchanges": {"subject": [3]}, "given": {"change": "list"}}'
    deliver/addition-only/generated-dc5fe0be:
    - '{"question": "shown", "step": 7, "exchanges": {"before": [1], "after": [4]}, "given": {"paths": {"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_find_file": "added", "": "withheld"}, "at_least": 24, "at_most": 72}}'
    - '{"question": "shown", "step": 19, "exchanges": {"before": [3], "after": [5]}, "given": {"paths": {"List-tasz": "listed", "list-tasz": "changed"}, "at_least": 216, "at_most": 264}}'
  exchanges: {}
