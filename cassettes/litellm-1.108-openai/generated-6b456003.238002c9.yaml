version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"list_event","description":"Find the event.","input_schema":{"type":"object","properties":{"page_size":{"type":"boolean"},"query":{"type":"object","properties":{"path":{"type":"array","items":{"type":"array","items":{"type":"string","enum":["open","closed"]}}}},"required":["path"]}}}},{"name":"moveChart","description":"Move the chart.","input_schema":{"type":"object","properties":{"id":{"type":"string","enum":["中文","français"]}},"required":["id"]}},{"name":"sync-event","description":"Sync the event.","input_schema":{"type":"object","properties":{"mode":{"type":"integer","minimum":1,"maximum":50},"query":{"type":"string","enum":["open","closed"],"description":"Such as \"a\\b\".\nNot <c>."},"page_size":{"type":"string","format":"date-time"}},"additionalProperties":false}},{"name":"tag-user","description":"Tag the user.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"],"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"findEvent","input":{"page_size":true,"query":{"path":[["open"]]}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":"done"}]}],"stream":true}'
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
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_13f9da62-3c28-42cd-bfb5-4dd593e8b145","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 430, "output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
metadata:
  observations:
    accept/unsupported/generated-6b456003:
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    trace/unsupported/generated-6b456003:
    - '{"question": "forwarded", "step": 5, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00005","name":"findEvent","arguments":"{\"page_size\": true, \"query\": {\"path\": [[\"open\"]]}}"},{"type":"function_call_output","call_id":"call00005","output":"done"}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"stream":true,"tools":[{"type":"function","name":"list_event","strict":false,"description":"Find the event.","parameters":{"type":"object","properties":{"page_size":{"type":"boolean"},"query":{"type":"object","properties":{"path":{"type":"array","items":{"type":"array","items":{"type":"string","enum":["open","closed"]}}}},"required":["path"]}}}},{"type":"function","name":"moveChart","strict":false,"description":"Move the chart.","parameters":{"type":"object","properties":{"id":{"type":"string","enum":["中文","français"]}},"required":["id"]}},{"type":"function","name":"sync-event","strict":false,"description":"Sync the event.","parameters":{"type":"object","properties":{"mode":{"type":"integer","minimum":1,"maximum":50},"query":{"type":"string","enum":["open","closed"],"description":"Such as \"a\\b\".\nNot <c>."},"page_size":{"type":"string","format":"date-time"}},"additionalProperties":false}},{"type":"function","name":"tag-user","strict":false,"description":"Tag the user.\n\nUse `id` if known.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"],"additionalProperties":false}}]}'
