version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"mcp__app__sync_page","description":"Sync the page.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_send_event","description":"Send the event.","input_schema":{"type":"object","properties":{"title":{"anyOf":[{"type":"string"},{"type":"object","properties":{"path":{"type":"string","enum":["中文","français"],"description":"What to use."}},"required":["path"]}]}}}},{"name":"send-event","description":"Send the event.","input_schema":{"type":"object","properties":{"id":{"$ref":"#/$defs/Item"}},"required":["id"],"$defs":{"Item":{"type":"object","properties":{"path":{"title":"Path","type":"boolean"}},"required":["path"]}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 9."},{"type":"text","text":"Turn 10."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00023","name":"tag-file","input":{"id":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00023","content":"done"}]}],"stream":true}'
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
      - stand-in-64
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-64","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":524,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":524,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"mcp__app__sync_page","description":"Sync the page.\n\nUse `id` if note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note known.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_send_event","description":"Send the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note event.","input_schema":{"type":"object","properties":{"title":{"anyOf":[{"type":"string"},{"type":"object","properties":{"path":{"type":"string","enum":["中文","français"],"description":"What to use."}},"required":["path"]}]}}}},{"name":"send-event","description":"Send the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note event.","input_schema":{"type":"object","properties":{"id":{"$ref":"#/$defs/Item"}},"required":["id"],"$defs":{"Item":{"type":"object","properties":{"path":{"title":"Path","type":"boolean"}},"required":["path"]}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 9."},{"type":"text","text":"Turn 10."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00023","name":"tag-file","input":{"id":"a"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00023","content":"done"}]}],"stream":true}'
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
      - stand-in-96
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-96","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":668,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":668,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
metadata:
  observations:
    accept/unsupported/generated-284fe185:
    - '{"question": "taken", "step": 23, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    deliver/unsupported/generated-284fe185:
    - '{"question": "shown", "step": 23, "exchanges": {"before": [0], "after": [1]}, "given": {"paths": {"mcp__app__sync_page": "listed"}, "at_least": 120, "at_most": 168}}'
  exchanges: {}
