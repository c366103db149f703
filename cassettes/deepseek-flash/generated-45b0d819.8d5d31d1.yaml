version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit_task","description":"Edit the task. Revised.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string"}}}},{"name":"mcp__app__sync_page","description":"Sync the page.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"type":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null,"title":"Type"}},"required":["type"]},"defer_loading":true},{"name":"mcp__app__tag_event","description":"Tag the event.","input_schema":{"type":"object","properties":{"path":{"type":"string","description":"Such as \"a\\b\".\nNot <c>."}},"required":["path"],"additionalProperties":false},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00004","name":"mcp__app__list_notz","input":{"type":{"title":1,"page_size":"open"}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00004","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__app__sync_page"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__app__tag_event"}}]}]}'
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
      - stand-in-66
    body:
      string: '{"id":"stand-in-66","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":517,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit_task","description":"Edit the task. Revised.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string"}}}},{"name":"mcp__app__sync_page","description":"Sync the page.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"type":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null,"title":"Type"}},"required":["type"]},"defer_loading":true},{"name":"mcp__app__tag_task","description":"Tag the event.","input_schema":{"type":"object","properties":{"path":{"type":"string","description":"Such as \"a\\b\".\nNot <c>."}},"required":["path"],"additionalProperties":false},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00004","name":"mcp__app__list_notz","input":{"type":{"title":1,"page_size":"open"}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00004","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__app__sync_page"}}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__app__tag_task"}}]}]}'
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
      - stand-in-70
    body:
      string: '{"id":"stand-in-70","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":150,"cache_creation_input_tokens":0,"cache_read_input_tokens":671,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit_task","description":"Edit the task. Revised.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string"}}}},{"name":"mcp__app__sync_page","description":"Sync the page.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"type":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null,"title":"Type"}},"required":["type"]},"defer_loading":true},{"name":"getPage","description":"Tag the event.","input_schema":{"type":"object","properties":{"path":{"type":"string","description":"Such as \"a\\b\".\nNot <c>."}},"required":["path"],"additionalProperties":false},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00004","name":"mcp__app__list_notz","input":{"type":{"title":1,"page_size":"open"}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00004","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__app__sync_page"}}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"getPage"}}]}]}'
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
      string: '{"id":"stand-in-74","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":142,"cache_creation_input_tokens":0,"cache_read_input_tokens":699,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"getPage","description":"Tag the event.","input_schema":{"type":"object","properties":{"path":{"type":"string","description":"Such as \"a\\b\".\nNot <c>."}},"required":["path"],"additionalProperties":false}},{"name":"mcp__app__sync_page","description":"Sync the page.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"type":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null,"title":"Type"},"note":{"type":"string"}},"required":["type"]}},{"name":"mcp__app__tag_event","description":"Edit the task. Revised.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string"}}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00004","name":"mcp__app__list_notz","input":{"type":{"title":1,"page_size":"open"}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00004","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 8."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 9."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 10."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 11."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__app__tag_event"}}]}]}'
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
      - stand-in-78
    body:
      string: '{"id":"stand-in-78","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":727,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"getPage\",\"description\":\"Tag the event.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\",\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"}},\"required\":[\"path\"],\"additionalProperties\":false}},{\"name\":\"mcp__app__list_order\",\"description\":\"List the order. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"$ref\":\"#/$defs/Item\"}},\"required\":[\"description\"],\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"query\":{\"maximum\":50,\"minimum\":1,\"title\":\"Query\",\"type\":\"integer\"}},\"required\":[\"query\"]}}}},{\"name\":\"tag-task\",\"description\":\"Tag the task. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"type\":\"array\",\"items\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"boolean\"},\"title\":{\"type\":\"string\"}},\"required\":[\"type\",\"title\"],\"additionalProperties\":false}]}}},\"required\":[\"mode\"],\"additionalProperties\":false}},{\"name\":\"list_user\",\"description\":\"List the user. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"object\",\"properties\":{\"id\":{\"title\":\"Id\",\"type\":\"string\"}}}],\"description\":\"As the user gave it.\",\"title\":\"Dryrun\"},\"query\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"null\"}],\"default\":null,\"title\":\"Query\"}}},\"defer_loading\":true},{\"name\":\"mcp__app__list_notz\",\"description\":\"Get the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"$ref\":\"#/$defs/Item\"}},\"required\":[\"type\"],\"additionalProperties\":false,\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":50},\"page_size\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"],\"description\":\"As the user gave it.\"}},\"additionalProperties\":false}}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"},{\"type\":\"text\",\"text\":\"Turn 12.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 13.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"list_user\"}},{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp__app__list_notz\"}}]}]}"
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
      - stand-in-82
    body:
      string: '{"id":"stand-in-82","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":764,"cache_creation_input_tokens":0,"cache_read_input_tokens":359,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit_task","description":"Edit the task. Revised.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string"}}}},{"name":"mcp__app__sync_page","description":"Sync the page.\n\nUse `id` if note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note known.","input_schema":{"type":"object","properties":{"type":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null,"title":"Type"}},"required":["type"]},"defer_loading":true},{"name":"mcp__app__tag_event","description":"Tag the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note event.","input_schema":{"type":"object","properties":{"path":{"type":"string","description":"Such as \"a\\b\".\nNot <c>."}},"required":["path"],"additionalProperties":false},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00004","name":"mcp__app__list_notz","input":{"type":{"title":1,"page_size":"open"}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00004","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__app__sync_page"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__app__tag_event"}}]}]}'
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
      - stand-in-121
    body:
      string: '{"id":"stand-in-121","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":321,"cache_creation_input_tokens":0,"cache_read_input_tokens":557,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit_task","description":"Edit the task. Revised.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string"}}}},{"name":"mcp__app__sync_page","description":"Sync the page.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"type":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null,"title":"Type"}},"required":["type"]},"defer_loading":true},{"name":"mcp__app__tag_task","description":"Tag the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note event.","input_schema":{"type":"object","properties":{"path":{"type":"string","description":"Such as \"a\\b\".\nNot <c>."}},"required":["path"],"additionalProperties":false},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00004","name":"mcp__app__list_notz","input":{"type":{"title":1,"page_size":"open"}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00004","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__app__sync_page"}}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__app__tag_task"}}]}]}'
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
      - stand-in-125
    body:
      string: '{"id":"stand-in-125","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":159,"cache_creation_input_tokens":0,"cache_read_input_tokens":710,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"getPage","description":"Tag the event.","input_schema":{"type":"object","properties":{"path":{"type":"string","description":"Such as \"a\\b\".\nNot <c>."}},"required":["path"],"additionalProperties":false}},{"name":"mcp__app__sync_page","description":"Sync the page.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"type":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null,"title":"Type"},"note":{"type":"string"}},"required":["type"]}},{"name":"mcp__app__tag_event","description":"Edit the task. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note Revised.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string"}}},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00004","name":"mcp__app__list_notz","input":{"type":{"title":1,"page_size":"open"}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00004","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 8."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 9."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 10."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 11."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__app__tag_event"}}]}]}'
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
      - stand-in-128
    body:
      string: '{"id":"stand-in-128","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":121,"cache_creation_input_tokens":0,"cache_read_input_tokens":919,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"getPage\",\"description\":\"Tag the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note event.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\",\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"}},\"required\":[\"path\"],\"additionalProperties\":false}},{\"name\":\"mcp__app__list_order\",\"description\":\"List the order. Übersetzt · 翻译 note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"$ref\":\"#/$defs/Item\"}},\"required\":[\"description\"],\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"query\":{\"maximum\":50,\"minimum\":1,\"title\":\"Query\",\"type\":\"integer\"}},\"required\":[\"query\"]}}}},{\"name\":\"tag-task\",\"description\":\"Tag the task. Übersetzt · 翻译 note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"type\":\"array\",\"items\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"boolean\"},\"title\":{\"type\":\"string\"}},\"required\":[\"type\",\"title\"],\"additionalProperties\":false}]}}},\"required\":[\"mode\"],\"additionalProperties\":false}},{\"name\":\"list_user\",\"description\":\"List the user. Übersetzt · 翻译 note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"object\",\"properties\":{\"id\":{\"title\":\"Id\",\"type\":\"string\"}}}],\"description\":\"As the user gave it.\",\"title\":\"Dryrun\"},\"query\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"null\"}],\"default\":null,\"title\":\"Query\"}}},\"defer_loading\":true},{\"name\":\"mcp__app__list_notz\",\"description\":\"Get the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"$ref\":\"#/$defs/Item\"}},\"required\":[\"type\"],\"additionalProperties\":false,\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":50},\"page_size\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"],\"description\":\"As the user gave it.\"}},\"additionalProperties\":false}}},\"defer_loading\":true},{\"name\":\"spare_deferred_tool\",\"description\":\"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"},{\"type\":\"text\",\"text\":\"Turn 12.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 13.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"list_user\"}},{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp__app__list_notz\"}}]}]}"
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
      - stand-in-132
    body:
      string: '{"id":"stand-in-132","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":1098,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/addition-only/generated-45b0d819:
    - '{"question": "taken", "step": 7, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 9, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 11, "exchanges": {"subject": [2]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 17, "exchanges": {"subject": [3]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 24, "exchanges": {"subject": [4]}, "given": {"change": "delta"}}'
    deliver/addition-only/generated-45b0d819:
    - '{"question": "shown", "step": 7, "exchanges": {"before": [0], "after": [5]}, "given": {"paths": {"mcp__app__sync_page": "added", "": "withheld"}, "at_least": 72, "at_most": 120}}'
    - '{"question": "shown", "step": 9, "exchanges": {"before": [1], "after": [6]}, "given": {"paths": {"mcp__app__tag_task": "added", "": "withheld"}, "at_least": 24, "at_most": 72}}'
    - '{"question": "shown", "step": 17, "exchanges": {"before": [3], "after": [7]}, "given": {"paths": {"mcp__app__tag_event": "changed", "": "withheld"}, "at_least": 24, "at_most": 72}}'
    - '{"question": "shown", "step": 24, "exchanges": {"before": [4], "after": [8]}, "given": {"paths": {"getPage": "listed", "list_user": "added", "": "withheld"}, "at_least": 216, "at_most": 264}}'
  exchanges: {}
