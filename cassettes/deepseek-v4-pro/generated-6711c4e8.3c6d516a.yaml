version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"list_page","description":"List the page.","input_schema":{"type":"object","properties":{"type":{"type":"object","properties":{"type":{"type":"string","description":"Such as \"a\\b\".\nNot <c>."}}}},"required":["type"]}},{"name":"mcp__app__tag_order","description":"Tag the order.","input_schema":{"type":"object","properties":{"title":{"type":"integer"},"mode":{"type":"object","properties":{"query":{"anyOf":[{"type":"integer","minimum":1,"maximum":50},{"type":"null"}],"default":null},"title":{"type":"string"}},"additionalProperties":false}},"required":["title","mode"],"additionalProperties":false}},{"name":"tagPage","description":"Tag the page.","input_schema":{"type":"object","properties":{"description":{"type":"array","items":{"anyOf":[{"type":"integer"},{"type":"null"}],"default":null},"minItems":1,"maxItems":5}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]}],"stream":true}'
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
      - stand-in-65
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-65","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":453,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":453,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"list_page","description":"List the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note page.","input_schema":{"type":"object","properties":{"type":{"type":"object","properties":{"type":{"type":"string","description":"Such as \"a\\b\".\nNot <c>."}}}},"required":["type"]}},{"name":"mcp__app__tag_order","description":"Tag the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note order.","input_schema":{"type":"object","properties":{"title":{"type":"integer"},"mode":{"type":"object","properties":{"query":{"anyOf":[{"type":"integer","minimum":1,"maximum":50},{"type":"null"}],"default":null},"title":{"type":"string"}},"additionalProperties":false}},"required":["title","mode"],"additionalProperties":false}},{"name":"tagPage","description":"Tag the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note page.","input_schema":{"type":"object","properties":{"description":{"type":"array","items":{"anyOf":[{"type":"integer"},{"type":"null"}],"default":null},"minItems":1,"maxItems":5}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]}],"stream":true}'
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
      - stand-in-99
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-99","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":597,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":597,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
metadata:
  observations:
    accept/unsupported/generated-6711c4e8:
    - '{"question": "taken", "step": 12, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    deliver/unsupported/generated-6711c4e8:
    - '{"question": "shown", "step": 12, "exchanges": {"before": [0], "after": [1]}, "given": {"paths": {"list_page": "listed"}, "at_least": 120, "at_most": 168}}'
  exchanges: {}
