version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"moveChart","description":"Move the chart.","input_schema":{"type":"object","properties":{"id":{"type":"string","enum":["中文","français"]}},"required":["id"]}},{"name":"tag-user","description":"Tag the user.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"],"additionalProperties":false}},{"name":"sync-event","description":"Sync the event.","input_schema":{"type":"object","properties":{"mode":{"type":"integer","minimum":1,"maximum":50},"query":{"type":"string","enum":["open","closed"],"description":"Such as \"a\\b\".\nNot <c>."},"page_size":{"type":"string","format":"date-time"}},"additionalProperties":false},"defer_loading":true},{"name":"list_event","description":"Find the event.","input_schema":{"type":"object","properties":{"page_size":{"type":"boolean"},"query":{"type":"object","properties":{"path":{"type":"array","items":{"type":"array","items":{"type":"string","enum":["open","closed"]}}}},"required":["path"]}}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"sync-event"}}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"findEvent","input":{"page_size":true,"query":{"path":[["open"]]}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":"done"}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"list_event"}}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"stand-in-91","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":672,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":672,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"moveChart","description":"Move the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note chart.","input_schema":{"type":"object","properties":{"id":{"type":"string","enum":["中文","français"]}},"required":["id"]}},{"name":"tag-user","description":"Tag the user.\n\nUse `id` if note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note known.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"],"additionalProperties":false}},{"name":"sync-event","description":"Sync the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note event.","input_schema":{"type":"object","properties":{"mode":{"type":"integer","minimum":1,"maximum":50},"query":{"type":"string","enum":["open","closed"],"description":"Such as \"a\\b\".\nNot <c>."},"page_size":{"type":"string","format":"date-time"}},"additionalProperties":false},"defer_loading":true},{"name":"list_event","description":"Find the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note event.","input_schema":{"type":"object","properties":{"page_size":{"type":"boolean"},"query":{"type":"object","properties":{"path":{"type":"array","items":{"type":"array","items":{"type":"string","enum":["open","closed"]}}}},"required":["path"]}}},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"sync-event"}}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"findEvent","input":{"page_size":true,"query":{"path":[["open"]]}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":"done"}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"list_event"}}]}],"stream":true}'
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
      - stand-in-174
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-174","type":"message","role":"assistant","model":"deepseek-flash","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":864,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":864,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
metadata:
  observations:
    accept/addition-only/generated-6b456003:
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    deliver/addition-only/generated-6b456003:
    - '{"question": "shown", "step": 5, "exchanges": {"before": [0], "after": [1]}, "given": {"paths": {"moveChart": "listed", "list_event": "added", "": "withheld"}, "at_least": 168, "at_most": 216}}'
  exchanges: {}
