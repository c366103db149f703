version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"find_user","description":"Find the user.","input_schema":{"type":"object","properties":{"id":{"description":"What to use.","maximum":1,"minimum":0,"title":"Id","type":"number"}},"required":["id"]}},{"name":"mcp__app__get_file","description":"Get the file.","input_schema":{"type":"object","properties":{"type":{"type":"string","enum":["中文","français"]}},"required":["type"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}],"stream":true}'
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
      - stand-in-86
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-86","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":220,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":220,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"find_user\",\"description\":\"Find the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"description\":\"What to use.\",\"maximum\":1,\"minimum\":0,\"title\":\"Id\",\"type\":\"number\"}},\"required\":[\"id\"]}},{\"name\":\"Mcp__app__get_file\",\"description\":\"List the user. Returns JSON.\",\"input_schema\":{\"type\":\"object\",\"properties\":{},\"additionalProperties\":false},\"defer_loading\":true},{\"name\":\"edit_task\",\"description\":\"Edit the task. Returns JSON.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"object\",\"properties\":{\"path\":{\"$ref\":\"#/$defs/Item\"}}}},\"required\":[\"description\"],\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"mode\":{\"type\":\"string\",\"description\":\"原文 \U0001F310\"}},\"required\":[\"mode\"]}}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"Mcp__app__get_file\"}},{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"edit_task\"}}]}],\"stream\":true}"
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
      - stand-in-91
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-91","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":262,"cache_creation_input_tokens":0,"cache_read_input_tokens":362,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":262,"cache_creation_input_tokens":0,"cache_read_input_tokens":362,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit_order","description":"Edit the order.","input_schema":{"type":"object","properties":{}}},{"name":"sync-chart","description":"Sync the chart.","input_schema":{"type":"object","properties":{"page_size":{"type":"object","properties":{"query":{"type":"string","pattern":"^[a-z]+$"}}},"path":{"type":"boolean","default":false},"type":{"type":"object","properties":{"description":{"type":"array","items":{"type":"number","minimum":0,"maximum":1},"minItems":1,"maxItems":5}},"required":["description"]}},"required":["page_size"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_move_event","description":"Move the event.","input_schema":{"type":"object","properties":{"dryRun":{"type":"object","properties":{"type":{"type":"array","items":{"type":"string","minLength":1,"maxLength":40}}},"required":["type"],"additionalProperties":false},"query":{"$ref":"#/$defs/Item"}},"required":["dryRun","query"],"additionalProperties":false,"$defs":{"Item":{"type":"object","properties":{"query":{"type":"string","description":"What to use."}},"required":["query"],"additionalProperties":false}}},"defer_loading":true},{"name":"find_user","description":"Find the user.","input_schema":{"type":"object","properties":{"id":{"description":"What to use.","maximum":1,"minimum":0,"title":"Id","type":"number"}},"required":["id"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."},{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"Mcp__app__get_file","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_move_event"}}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00009","name":"sync-chart","input":{"page_size":{"query":"a"},"path":true,"type":{"description":[1]}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00009","content":"done"}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"find_user"}}]}],"stream":true}'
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
      - stand-in-95
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-95","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":929,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":929,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit_order","description":"Edit the order.","input_schema":{"type":"object","properties":{}}},{"name":"sync-chart","description":"Sync the chart.","input_schema":{"type":"object","properties":{"page_size":{"type":"object","properties":{"query":{"type":"string","pattern":"^[a-z]+$"}}},"path":{"type":"boolean","default":false},"type":{"type":"object","properties":{"description":{"type":"array","items":{"type":"number","minimum":0,"maximum":1},"minItems":1,"maxItems":5}},"required":["description"]}},"required":["page_size"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_move_event","description":"Move the event.","input_schema":{"type":"object","properties":{"dryRun":{"type":"object","properties":{"type":{"type":"array","items":{"type":"string","minLength":1,"maxLength":40}}},"required":["type"],"additionalProperties":false},"query":{"$ref":"#/$defs/Item"}},"required":["dryRun","query"],"additionalProperties":false,"$defs":{"Item":{"type":"object","properties":{"query":{"type":"string","description":"What to use."}},"required":["query"],"additionalProperties":false}}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."},{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"Mcp__app__get_file","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_move_event"}}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00009","name":"sync-chart","input":{"page_size":{"query":"a"},"path":true,"type":{"description":[1]}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00009","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."},{"type":"text","text":"Summarise the conversation so far."}]}],"stream":true}'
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
      - stand-in-99
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-99","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":43,"cache_creation_input_tokens":0,"cache_read_input_tokens":1077,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":43,"cache_creation_input_tokens":0,"cache_read_input_tokens":1077,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"edit_order\",\"description\":\"Edit the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}}},{\"name\":\"sync-chart\",\"description\":\"Sync the chart.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"}}},\"path\":{\"type\":\"boolean\",\"default\":false},\"type\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"array\",\"items\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1},\"minItems\":1,\"maxItems\":5}},\"required\":[\"description\"]}},\"required\":[\"page_size\"]}},{\"name\":\"tag-user\",\"description\":\"Tag the user. Returns JSON.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"format\":\"date-time\",\"title\":\"Description\",\"type\":\"string\"}},\"required\":[\"description\"]}},{\"name\":\"mcp__app__get_file\",\"description\":\"Move the event.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40}}},\"required\":[\"type\"],\"additionalProperties\":false},\"query\":{\"$ref\":\"#/$defs/Item\"}},\"required\":[\"dryRun\",\"query\"],\"additionalProperties\":false,\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"string\",\"description\":\"What to use.\"}},\"required\":[\"query\"],\"additionalProperties\":false}}},\"defer_loading\":true},{\"name\":\"tag_user\",\"description\":\"Find the task. Returns JSON.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"string\",\"format\":\"date-time\",\"description\":\"原文 \U0001F310\"}},\"required\":[\"title\"]},\"page_size\":{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]}}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 5.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 6.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp__app__get_file\"}}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00019\",\"name\":\"sync-chart\",\"input\":{\"page_size\":{\"query\":\"a\"},\"path\":true,\"type\":{\"description\":[1]}}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00019\",\"content\":\"done\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"tag_user\"}}]}],\"stream\":true}"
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
      - stand-in-105
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-105","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":736,"cache_creation_input_tokens":0,"cache_read_input_tokens":515,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":736,"cache_creation_input_tokens":0,"cache_read_input_tokens":515,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"find_user\",\"description\":\"Find the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"description\":\"What to use.\",\"maximum\":1,\"minimum\":0,\"title\":\"Id\",\"type\":\"number\"}},\"required\":[\"id\"]}},{\"name\":\"Mcp__app__get_file\",\"description\":\"List the user. Returns note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note JSON.\",\"input_schema\":{\"type\":\"object\",\"properties\":{},\"additionalProperties\":false},\"defer_loading\":true},{\"name\":\"edit_task\",\"description\":\"Edit the task. Returns note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note JSON.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"object\",\"properties\":{\"path\":{\"$ref\":\"#/$defs/Item\"}}}},\"required\":[\"description\"],\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"mode\":{\"type\":\"string\",\"description\":\"原文 \U0001F310\"}},\"required\":[\"mode\"]}}},\"defer_loading\":true},{\"name\":\"spare_deferred_tool\",\"description\":\"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"Mcp__app__get_file\"}},{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"edit_task\"}}]}],\"stream\":true}"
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
      - stand-in-136
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-136","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":319,"cache_creation_input_tokens":0,"cache_read_input_tokens":401,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":319,"cache_creation_input_tokens":0,"cache_read_input_tokens":401,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit_order","description":"Edit the order.","input_schema":{"type":"object","properties":{}}},{"name":"sync-chart","description":"Sync the chart.","input_schema":{"type":"object","properties":{"page_size":{"type":"object","properties":{"query":{"type":"string","pattern":"^[a-z]+$"}}},"path":{"type":"boolean","default":false},"type":{"type":"object","properties":{"description":{"type":"array","items":{"type":"number","minimum":0,"maximum":1},"minItems":1,"maxItems":5}},"required":["description"]}},"required":["page_size"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_move_event","description":"Move the event.","input_schema":{"type":"object","properties":{"dryRun":{"type":"object","properties":{"type":{"type":"array","items":{"type":"string","minLength":1,"maxLength":40}}},"required":["type"],"additionalProperties":false},"query":{"$ref":"#/$defs/Item"}},"required":["dryRun","query"],"additionalProperties":false,"$defs":{"Item":{"type":"object","properties":{"query":{"type":"string","description":"What to use."}},"required":["query"],"additionalProperties":false}}},"defer_loading":true},{"name":"find_user","description":"Find the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note user.","input_schema":{"type":"object","properties":{"id":{"description":"What to use.","maximum":1,"minimum":0,"title":"Id","type":"number"}},"required":["id"]},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."},{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"Mcp__app__get_file","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_move_event"}}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00009","name":"sync-chart","input":{"page_size":{"query":"a"},"path":true,"type":{"description":[1]}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00009","content":"done"}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"find_user"}}]}],"stream":true}'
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
      - stand-in-140
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-140","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":154,"cache_creation_input_tokens":0,"cache_read_input_tokens":1088,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":154,"cache_creation_input_tokens":0,"cache_read_input_tokens":1088,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"edit_order\",\"description\":\"Edit the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}}},{\"name\":\"sync-chart\",\"description\":\"Sync the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note chart.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"}}},\"path\":{\"type\":\"boolean\",\"default\":false},\"type\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"array\",\"items\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1},\"minItems\":1,\"maxItems\":5}},\"required\":[\"description\"]}},\"required\":[\"page_size\"]}},{\"name\":\"tag-user\",\"description\":\"Tag the user. Returns note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note JSON.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"format\":\"date-time\",\"title\":\"Description\",\"type\":\"string\"}},\"required\":[\"description\"]}},{\"name\":\"mcp__app__get_file\",\"description\":\"Move the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note event.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40}}},\"required\":[\"type\"],\"additionalProperties\":false},\"query\":{\"$ref\":\"#/$defs/Item\"}},\"required\":[\"dryRun\",\"query\"],\"additionalProperties\":false,\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"string\",\"description\":\"What to use.\"}},\"required\":[\"query\"],\"additionalProperties\":false}}},\"defer_loading\":true},{\"name\":\"tag_user\",\"description\":\"Find the task. Returns note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note JSON.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"string\",\"format\":\"date-time\",\"description\":\"原文 \U0001F310\"}},\"required\":[\"title\"]},\"page_size\":{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]}}},\"defer_loading\":true},{\"name\":\"spare_deferred_tool\",\"description\":\"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 5.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 6.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp__app__get_file\"}}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00019\",\"name\":\"sync-chart\",\"input\":{\"page_size\":{\"query\":\"a\"},\"path\":true,\"type\":{\"description\":[1]}}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00019\",\"content\":\"done\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"tag_user\"}}]}],\"stream\":true}"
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
      - stand-in-144
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-144","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1226,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":1226,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
metadata:
  observations:
    accept/addition-only/generated-f662e99a:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 9, "exchanges": {"subject": [2]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 12, "exchanges": {"subject": [3]}}'
    - '{"question": "taken", "step": 19, "exchanges": {"subject": [4]}, "given": {"change": "delta"}}'
    deliver/addition-only/generated-f662e99a:
    - '{"question": "shown", "step": 3, "exchanges": {"before": [1], "after": [5]}, "given": {"paths": {"Mcp__app__get_file": "added", "": "withheld"}, "at_least": 72, "at_most": 120}}'
    - '{"question": "shown", "step": 9, "exchanges": {"before": [2], "after": [6]}, "given": {"paths": {"find_user": "added", "": "withheld"}, "at_least": 24, "at_most": 72}}'
    - '{"question": "shown", "step": 19, "exchanges": {"before": [4], "after": [7]}, "given": {"paths": {"tag_user": "added", "edit_order": "listed", "mcp__app__get_file": "changed", "": "withheld"}, "at_least": 216, "at_most": 264}}'
  exchanges: {}
