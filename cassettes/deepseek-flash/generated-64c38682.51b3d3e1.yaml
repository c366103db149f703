version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"Get-event\",\"description\":\"Find the chart.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"boolean\",\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"},\"query\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":50},\"type\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40}},\"required\":[\"title\",\"query\",\"type\"]}},{\"name\":\"get-chart\",\"description\":\"Find the note.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},\"minItems\":1,\"maxItems\":5,\"description\":\"What to use.\"}},\"required\":[\"path\"],\"additionalProperties\":false},\"defer_loading\":true},{\"name\":\"syncNote\",\"description\":\"Get the event.\\n\\nUse `id` if known.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\",\"items\":{\"type\":\"integer\"},\"title\":\"Mode\",\"type\":\"array\"},\"id\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"object\",\"properties\":{\"query\":{\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\",\"enum\":[\"中文\",\"français\"],\"title\":\"Query\",\"type\":\"string\"}}}],\"description\":\"原文 \U0001F310\",\"title\":\"Id\"}},\"required\":[\"mode\",\"id\"]},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00002\",\"name\":\"get-event\",\"input\":{\"mode\":[1],\"id\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00002\",\"content\":\"done\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"get-chart\"}}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"syncNote\"}}]}],\"stream\":true}"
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
      - text/event-stream
      request-id:
      - stand-in-89
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-89","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":719,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":719,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"Get-event\",\"description\":\"Find the chart.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"boolean\",\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"},\"query\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":100},\"type\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40}},\"required\":[\"title\",\"query\",\"type\"]}},{\"name\":\"syncNote\",\"description\":\"Get the event.\\n\\nUse `id` if known.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\",\"items\":{\"type\":\"integer\"},\"title\":\"Mode\",\"type\":\"array\"},\"id\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"object\",\"properties\":{\"query\":{\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\",\"enum\":[\"中文\",\"français\"],\"title\":\"Query\",\"type\":\"string\"}}}],\"description\":\"原文 \U0001F310\",\"title\":\"Id\"}},\"required\":[\"mode\",\"id\"]}},{\"name\":\"mcp__app__send_chart\",\"description\":\"Find the note.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},\"minItems\":1,\"maxItems\":5,\"description\":\"What to use.\"}},\"required\":[\"path\"],\"additionalProperties\":false},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00002\",\"name\":\"get-event\",\"input\":{\"mode\":[1],\"id\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00002\",\"content\":\"done\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00006\",\"name\":\"syncNote\",\"input\":{\"mode\":[1],\"id\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00006\",\"content\":\"done\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 4.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp__app__send_chart\"}}]}],\"stream\":true}"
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
      - text/event-stream
      request-id:
      - stand-in-93
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-93","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":813,"cache_creation_input_tokens":0,"cache_read_input_tokens":339,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":813,"cache_creation_input_tokens":0,"cache_read_input_tokens":339,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"mcp__app__list_order\",\"description\":\"List the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"],\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"}}}},{\"name\":\"tag_page\",\"description\":\"Tag the page.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"title\":\"Path\",\"type\":\"string\"},\"mode\":{\"description\":\"原文 \U0001F310\",\"properties\":{\"dryRun\":{\"description\":\"What to use.\",\"title\":\"Dryrun\",\"type\":\"boolean\"},\"query\":{\"title\":\"Query\",\"type\":\"boolean\"}},\"title\":\"Mode\",\"type\":\"object\",\"required\":[\"dryRun\"]}},\"required\":[\"path\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00002\",\"name\":\"get-event\",\"input\":{\"mode\":[1],\"id\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00002\",\"content\":\"done\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00006\",\"name\":\"syncNote\",\"input\":{\"mode\":[1],\"id\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00006\",\"content\":\"done\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 4.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 5.\"},{\"type\":\"text\",\"text\":\"Turn 6.\"}]}],\"stream\":true}"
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
      - text/event-stream
      request-id:
      - stand-in-97
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-97","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":660,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":660,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"mcp__app__list_order","description":"List the order.","input_schema":{"type":"object","properties":{"description":{"type":"array","items":{"type":"integer"},"minItems":1,"maxItems":5,"description":"As the user gave it."}},"required":["description"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_doc_tag_user","description":"Tag the user.","input_schema":{"type":"object","properties":{"mode":{"maximum":1,"minimum":0,"title":"Mode","type":"number"}},"required":["mode"]},"defer_loading":true},{"name":"syncFile","description":"Sync the file.","input_schema":{"type":"object","properties":{"title":{"type":"boolean"}},"required":["title"],"additionalProperties":false},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"get-event","input":{"mode":[1],"id":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00006","name":"syncNote","input":{"mode":[1],"id":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00006","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."},{"type":"text","text":"Turn 6."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00016","name":"tag_page","input":{"path":"text","mode":{"dryRun":true,"query":true}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00016","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_doc_tag_user"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"syncFile"}}]}],"stream":true}'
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
      - text/event-stream
      request-id:
      - stand-in-101
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-101","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":853,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":853,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"Get-event\",\"description\":\"Find the chart.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"boolean\",\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"},\"query\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":50},\"type\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40}},\"required\":[\"title\",\"query\",\"type\"]}},{\"name\":\"get-chart\",\"description\":\"Find the note.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},\"minItems\":1,\"maxItems\":5,\"description\":\"What to use.\"}},\"required\":[\"path\"],\"additionalProperties\":false},\"defer_loading\":true},{\"name\":\"syncNote\",\"description\":\"Get the event.\\n\\nUse `id` if note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note known.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\",\"items\":{\"type\":\"integer\"},\"title\":\"Mode\",\"type\":\"array\"},\"id\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"object\",\"properties\":{\"query\":{\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\",\"enum\":[\"中文\",\"français\"],\"title\":\"Query\",\"type\":\"string\"}}}],\"description\":\"原文 \U0001F310\",\"title\":\"Id\"}},\"required\":[\"mode\",\"id\"]},\"defer_loading\":true},{\"name\":\"spare_deferred_tool\",\"description\":\"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00002\",\"name\":\"get-event\",\"input\":{\"mode\":[1],\"id\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00002\",\"content\":\"done\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"get-chart\"}}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"syncNote\"}}]}],\"stream\":true}"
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
      - text/event-stream
      request-id:
      - stand-in-134
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-134","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":300,"cache_creation_input_tokens":0,"cache_read_input_tokens":732,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":300,"cache_creation_input_tokens":0,"cache_read_input_tokens":732,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"Get-event\",\"description\":\"Find the chart.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"boolean\",\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"},\"query\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":100},\"type\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40}},\"required\":[\"title\",\"query\",\"type\"]}},{\"name\":\"syncNote\",\"description\":\"Get the event.\\n\\nUse `id` if known.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\",\"items\":{\"type\":\"integer\"},\"title\":\"Mode\",\"type\":\"array\"},\"id\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"object\",\"properties\":{\"query\":{\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\",\"enum\":[\"中文\",\"français\"],\"title\":\"Query\",\"type\":\"string\"}}}],\"description\":\"原文 \U0001F310\",\"title\":\"Id\"}},\"required\":[\"mode\",\"id\"]}},{\"name\":\"mcp__app__send_chart\",\"description\":\"Find the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},\"minItems\":1,\"maxItems\":5,\"description\":\"What to use.\"}},\"required\":[\"path\"],\"additionalProperties\":false},\"defer_loading\":true},{\"name\":\"spare_deferred_tool\",\"description\":\"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00002\",\"name\":\"get-event\",\"input\":{\"mode\":[1],\"id\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00002\",\"content\":\"done\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00006\",\"name\":\"syncNote\",\"input\":{\"mode\":[1],\"id\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00006\",\"content\":\"done\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 4.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp__app__send_chart\"}}]}],\"stream\":true}"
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
      - text/event-stream
      request-id:
      - stand-in-138
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-138","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":185,"cache_creation_input_tokens":0,"cache_read_input_tokens":1015,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":185,"cache_creation_input_tokens":0,"cache_read_input_tokens":1015,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"mcp__app__list_order","description":"List the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note order.","input_schema":{"type":"object","properties":{"description":{"type":"array","items":{"type":"integer"},"minItems":1,"maxItems":5,"description":"As the user gave it."}},"required":["description"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_doc_tag_user","description":"Tag the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note user.","input_schema":{"type":"object","properties":{"mode":{"maximum":1,"minimum":0,"title":"Mode","type":"number"}},"required":["mode"]},"defer_loading":true},{"name":"syncFile","description":"Sync the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","input_schema":{"type":"object","properties":{"title":{"type":"boolean"}},"required":["title"],"additionalProperties":false},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"get-event","input":{"mode":[1],"id":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00006","name":"syncNote","input":{"mode":[1],"id":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00006","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."},{"type":"text","text":"Turn 6."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00016","name":"tag_page","input":{"path":"text","mode":{"dryRun":true,"query":true}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00016","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_doc_tag_user"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"syncFile"}}]}],"stream":true}'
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
      - text/event-stream
      request-id:
      - stand-in-142
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-142","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":997,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":997,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
metadata:
  observations:
    accept/addition-only/generated-64c38682:
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 9, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 14, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 18, "exchanges": {"subject": [3]}, "given": {"change": "delta"}}'
    deliver/addition-only/generated-64c38682:
    - '{"question": "shown", "step": 4, "exchanges": {"before": [0], "after": [4]}, "given": {"paths": {"syncNote": "added", "": "withheld"}, "at_least": 24, "at_most": 72}}'
    - '{"question": "shown", "step": 9, "exchanges": {"before": [1], "after": [5]}, "given": {"paths": {"mcp__app__send_chart": "added", "": "withheld"}, "at_least": 24, "at_most": 72}}'
    - '{"question": "shown", "step": 18, "exchanges": {"before": [3], "after": [6]}, "given": {"paths": {"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_doc_tag_user": "added", "mcp__app__list_order": "changed", "": "withheld"}, "at_least": 120, "at_most": 168}}'
  exchanges: {}
