version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-v4-pro\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"find-file\",\"description\":\"Find the file.\\n\\nUse `id` if known.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40}}}},{\"name\":\"get-chart\",\"description\":\"Get the chart.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"string\",\"description\":\"As the user gave it.\"}},\"required\":[\"type\"],\"additionalProperties\":false}]}},\"required\":[\"query\"],\"additionalProperties\":false}},{\"name\":\"get-charz\",\"description\":\"Move the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":50,\"description\":\"原文 \U0001F310\"}},\"required\":[\"page_size\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"},{\"type\":\"text\",\"text\":\"Summarise the conversation so far.\"}]}],\"stream\":true}"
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
      - stand-in-70
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-70","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":351,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":351,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"get-chart","description":"Get the chart.","input_schema":{"type":"object","properties":{"query":{"anyOf":[{"type":"string"},{"type":"object","properties":{"type":{"type":"string","description":"As the user gave it."}},"required":["type"],"additionalProperties":false}]}},"required":["query"],"additionalProperties":false}},{"name":"get-charz","description":"Find the order.","input_schema":{"type":"object","properties":{"type":{"type":"object","properties":{"title":{"type":"array","items":{"anyOf":[{"type":"string"},{"type":"integer"}]},"description":"Such as \"a\\b\".\nNot <c>."}},"required":["title"]}},"required":["type"]}},{"name":"mcp__app__list_order","description":"List the order. Returns JSON.","input_schema":{"type":"object","properties":{"id":{"type":"array","items":{"type":"object","properties":{"query":{"type":"array","items":{"type":"string"}}},"additionalProperties":false},"minItems":1,"maxItems":5}},"required":["id"],"additionalProperties":false}},{"name":"move-chart","description":"Move the chart.","input_schema":{"type":"object","properties":{}}},{"name":"send_file","description":"Send the file.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]}],"stream":true}'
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
      - stand-in-74
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-74","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":674,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":674,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"get-chart","description":"Get the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note chart.","input_schema":{"type":"object","properties":{"query":{"anyOf":[{"type":"string"},{"type":"object","properties":{"type":{"type":"string","description":"As the user gave it."}},"required":["type"],"additionalProperties":false}]}},"required":["query"],"additionalProperties":false}},{"name":"get-charz","description":"Find the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note order.","input_schema":{"type":"object","properties":{"type":{"type":"object","properties":{"title":{"type":"array","items":{"anyOf":[{"type":"string"},{"type":"integer"}]},"description":"Such as \"a\\b\".\nNot <c>."}},"required":["title"]}},"required":["type"]}},{"name":"mcp__app__list_order","description":"List the order. Returns note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note JSON.","input_schema":{"type":"object","properties":{"id":{"type":"array","items":{"type":"object","properties":{"query":{"type":"array","items":{"type":"string"}}},"additionalProperties":false},"minItems":1,"maxItems":5}},"required":["id"],"additionalProperties":false}},{"name":"move-chart","description":"Move the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note chart.","input_schema":{"type":"object","properties":{}}},{"name":"send_file","description":"Send the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"stand-in-99","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":914,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":914,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
metadata:
  observations:
    accept/unsupported/generated-0cff0120:
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 21, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    deliver/unsupported/generated-0cff0120:
    - '{"question": "shown", "step": 21, "exchanges": {"before": [1], "after": [2]}, "given": {"paths": {"get-chart": "listed", "get-charz": "changed"}, "at_least": 216, "at_most": 264}}'
  exchanges: {}
