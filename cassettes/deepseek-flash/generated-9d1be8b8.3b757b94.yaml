version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"mcp__app__tag_order","description":"Tag the order.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string"}},"required":["dryRun"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_list_chart","description":"List the chart.","input_schema":{"type":"object","properties":{"query":{"properties":{"type":{"description":"What to use.","maximum":50,"minimum":1,"title":"Type","type":"integer"},"description":{"enum":["open","closed"],"title":"Description","type":"string"}},"required":["type"],"title":"Query","type":"object"}}}},{"name":"find_page","description":"Find the page.","input_schema":{"type":"object","properties":{"path":{"type":"string"}}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"find_page"}}]}],"stream":true}'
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
      - stand-in-76
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-76","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":437,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":437,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"find_page","description":"Find the page.","input_schema":{"type":"object","properties":{"path":{"type":"string"}}}},{"name":"find_task","description":"List the chart.","input_schema":{"type":"object","properties":{"query":{"properties":{"type":{"description":"What to use.","maximum":50,"minimum":1,"title":"Type","type":"integer"},"description":{"enum":["open","closed"],"title":"Description","type":"string"}},"required":["type"],"title":"Query","type":"object"}}}},{"name":"mcp__app__tag_order","description":"Tag the order.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string"}},"required":["dryRun"]}},{"name":"tagUser","description":"Tag the user.","input_schema":{"type":"object","properties":{"id":{"type":"boolean","default":false}},"required":["id"],"additionalProperties":false},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."},{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"tagUser"}}]}],"stream":true}'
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
      - stand-in-80
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-80","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":456,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":456,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"find_page","description":"Find the page.","input_schema":{"type":"object","properties":{"path":{"type":"string"}}}},{"name":"find_task","description":"List the chart.","input_schema":{"type":"object","properties":{"query":{"properties":{"type":{"description":"What to use.","maximum":50,"minimum":1,"title":"Type","type":"integer"},"description":{"enum":["open","closed"],"title":"Description","type":"string"}},"required":["type"],"title":"Query","type":"object"}}}},{"name":"mcp__app__tag_order","description":"Tag the order.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string"}},"required":["dryRun"]}},{"name":"tagUser","description":"Tag the user.","input_schema":{"type":"object","properties":{"id":{"type":"boolean","default":false},"note":{"type":"string"}},"required":["id"],"additionalProperties":false}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_list_chart","description":"List the chart.","input_schema":{"type":"object","properties":{"query":{"properties":{"type":{"description":"What to use.","maximum":50,"minimum":1,"title":"Type","type":"integer"},"description":{"enum":["open","closed"],"title":"Description","type":"string"}},"required":["type"],"title":"Query","type":"object"}}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."},{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."},{"type":"text","text":"Turn 6."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_list_chart"}}]}],"stream":true}'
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
      - stand-in-84
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-84","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":399,"cache_creation_input_tokens":0,"cache_read_input_tokens":565,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":399,"cache_creation_input_tokens":0,"cache_read_input_tokens":565,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"mcp--app--tag-order","description":"Sync the order.","input_schema":{"type":"object","properties":{"path":{"type":"boolean","default":false}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."},{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."},{"type":"text","text":"Turn 6."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00020","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_list_chart","input":{"query":{"type":1,"description":"open"}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00020","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 8."}]}],"stream":true}'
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
      - stand-in-88
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-88","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":348,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":348,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"mcp__app__tag_order","description":"Tag the order.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string"}},"required":["dryRun"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_list_chart","description":"List the chart.","input_schema":{"type":"object","properties":{"query":{"properties":{"type":{"description":"What to use.","maximum":50,"minimum":1,"title":"Type","type":"integer"},"description":{"enum":["open","closed"],"title":"Description","type":"string"}},"required":["type"],"title":"Query","type":"object"}}}},{"name":"find_page","description":"Find the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note page.","input_schema":{"type":"object","properties":{"path":{"type":"string"}}},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"find_page"}}]}],"stream":true}'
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
      - stand-in-123
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-123","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":113,"cache_creation_input_tokens":0,"cache_read_input_tokens":637,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":113,"cache_creation_input_tokens":0,"cache_read_input_tokens":637,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"find_page","description":"Find the page.","input_schema":{"type":"object","properties":{"path":{"type":"string"}}}},{"name":"find_task","description":"List the chart.","input_schema":{"type":"object","properties":{"query":{"properties":{"type":{"description":"What to use.","maximum":50,"minimum":1,"title":"Type","type":"integer"},"description":{"enum":["open","closed"],"title":"Description","type":"string"}},"required":["type"],"title":"Query","type":"object"}}}},{"name":"mcp__app__tag_order","description":"Tag the order.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string"}},"required":["dryRun"]}},{"name":"tagUser","description":"Tag the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note user.","input_schema":{"type":"object","properties":{"id":{"type":"boolean","default":false}},"required":["id"],"additionalProperties":false},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."},{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"tagUser"}}]}],"stream":true}'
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
      - stand-in-127
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-127","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":133,"cache_creation_input_tokens":0,"cache_read_input_tokens":636,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":133,"cache_creation_input_tokens":0,"cache_read_input_tokens":636,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"find_page","description":"Find the page.","input_schema":{"type":"object","properties":{"path":{"type":"string"}}}},{"name":"find_task","description":"List the chart.","input_schema":{"type":"object","properties":{"query":{"properties":{"type":{"description":"What to use.","maximum":50,"minimum":1,"title":"Type","type":"integer"},"description":{"enum":["open","closed"],"title":"Description","type":"string"}},"required":["type"],"title":"Query","type":"object"}}}},{"name":"mcp__app__tag_order","description":"Tag the order.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string"}},"required":["dryRun"]}},{"name":"tagUser","description":"Tag the user.","input_schema":{"type":"object","properties":{"id":{"type":"boolean","default":false},"note":{"type":"string"}},"required":["id"],"additionalProperties":false}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_list_chart","description":"List the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note chart.","input_schema":{"type":"object","properties":{"query":{"properties":{"type":{"description":"What to use.","maximum":50,"minimum":1,"title":"Type","type":"integer"},"description":{"enum":["open","closed"],"title":"Description","type":"string"}},"required":["type"],"title":"Query","type":"object"}}},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."},{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."},{"type":"text","text":"Turn 6."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_list_chart"}}]}],"stream":true}'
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
      - stand-in-131
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-131","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":255,"cache_creation_input_tokens":0,"cache_read_input_tokens":757,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":255,"cache_creation_input_tokens":0,"cache_read_input_tokens":757,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"mcp--app--tag-order","description":"Sync the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note order.","input_schema":{"type":"object","properties":{"path":{"type":"boolean","default":false}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."},{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."},{"type":"text","text":"Turn 6."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00020","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_list_chart","input":{"query":{"type":1,"description":"open"}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00020","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 8."}]}],"stream":true}'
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
      - stand-in-135
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-135","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":396,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":396,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
metadata:
  observations:
    accept/addition-only/generated-9d1be8b8:
    - '{"question": "taken", "step": 6, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 13, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 18, "exchanges": {"subject": [2]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 22, "exchanges": {"subject": [3]}, "given": {"change": "list"}}'
    deliver/addition-only/generated-9d1be8b8:
    - '{"question": "shown", "step": 6, "exchanges": {"before": [0], "after": [4]}, "given": {"paths": {"find_page": "added", "": "withheld"}, "at_least": 24, "at_most": 72}}'
    - '{"question": "shown", "step": 13, "exchanges": {"before": [1], "after": [5]}, "given": {"paths": {"tagUser": "added", "": "withheld"}, "at_least": 24, "at_most": 72}}'
    - '{"question": "shown", "step": 18, "exchanges": {"before": [2], "after": [6]}, "given": {"paths": {"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_list_chart": "added", "": "withheld"}, "at_least": 24, "at_most": 72}}'
    - '{"question": "shown", "step": 22, "exchanges": {"before": [3], "after": [7]}, "given": {"paths": {"mcp--app--tag-order": "listed"}, "at_least": 32}}'
  exchanges: {}
