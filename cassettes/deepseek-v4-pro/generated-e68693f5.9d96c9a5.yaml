version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-v4-pro\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"get-order\",\"description\":\"Get the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"boolean\",\"default\":false},\"query\":{\"type\":\"string\"}},\"required\":[\"title\",\"query\"],\"additionalProperties\":false}},{\"name\":\"mcp--app--tag-user\",\"description\":\"Find the user.\\n\\nUse `id` if known.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"anyOf\":[{\"type\":\"string\",\"format\":\"date-time\"},{\"type\":\"null\"}],\"default\":null,\"description\":\"What to use.\"}},\"required\":[\"description\"]}},{\"name\":\"mcp__app__tag_user\",\"description\":\"Tag the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"properties\":{\"path\":{\"default\":false,\"title\":\"Path\",\"type\":\"boolean\"},\"page_size\":{\"properties\":{\"title\":{\"anyOf\":[{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]},{\"type\":\"null\"}],\"default\":null,\"title\":\"Title\"},\"query\":{\"anyOf\":[{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},{\"type\":\"null\"}],\"default\":null,\"description\":\"原文 \U0001F310\",\"title\":\"Query\"}},\"title\":\"Page Size\",\"type\":\"object\"}},\"title\":\"Id\",\"type\":\"object\"},\"page_size\":{\"items\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1},\"title\":\"Page Size\",\"type\":\"array\"}},\"required\":[\"id\",\"page_size\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]}],\"stream\":true}"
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
      - stand-in-78
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-78","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":594,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":594,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-v4-pro\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"Be brief.\",\"tools\":[{\"name\":\"get-order\",\"description\":\"Get the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"boolean\",\"default\":false},\"query\":{\"type\":\"string\"}},\"required\":[\"title\",\"query\"],\"additionalProperties\":false}},{\"name\":\"mcp--app--tag-user\",\"description\":\"Find the user.\\n\\nUse `id` if known. Revised.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"anyOf\":[{\"type\":\"string\",\"format\":\"date-time\"},{\"type\":\"null\"}],\"default\":null,\"description\":\"What to use.\"}},\"required\":[\"description\"]}},{\"name\":\"mcp__app__tag_user\",\"description\":\"Tag the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"properties\":{\"path\":{\"default\":false,\"title\":\"Path\",\"type\":\"boolean\"},\"page_size\":{\"properties\":{\"title\":{\"anyOf\":[{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]},{\"type\":\"null\"}],\"default\":null,\"title\":\"Title\"},\"query\":{\"anyOf\":[{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},{\"type\":\"null\"}],\"default\":null,\"description\":\"原文 \U0001F310\",\"title\":\"Query\"}},\"title\":\"Page Size\",\"type\":\"object\"}},\"title\":\"Id\",\"type\":\"object\"},\"page_size\":{\"items\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1},\"title\":\"Page Size\",\"type\":\"array\"}},\"required\":[\"id\",\"page_size\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]}],\"stream\":true}"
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
      - stand-in-82
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-82","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":624,"cache_creation_input_tokens":0,"cache_read_input_tokens":266,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":624,"cache_creation_input_tokens":0,"cache_read_input_tokens":266,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-v4-pro\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"Be brief.\",\"tools\":[{\"name\":\"get-order\",\"description\":\"Get the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"boolean\",\"default\":false},\"query\":{\"type\":\"string\"}},\"required\":[\"title\",\"query\"],\"additionalProperties\":false}},{\"name\":\"mcp--app--tag-user\",\"description\":\"Find the user.\\n\\nUse `id` if known. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note Revised.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"anyOf\":[{\"type\":\"string\",\"format\":\"date-time\"},{\"type\":\"null\"}],\"default\":null,\"description\":\"What to use.\"}},\"required\":[\"description\"]}},{\"name\":\"mcp__app__tag_user\",\"description\":\"Tag the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"properties\":{\"path\":{\"default\":false,\"title\":\"Path\",\"type\":\"boolean\"},\"page_size\":{\"properties\":{\"title\":{\"anyOf\":[{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]},{\"type\":\"null\"}],\"default\":null,\"title\":\"Title\"},\"query\":{\"anyOf\":[{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},{\"type\":\"null\"}],\"default\":null,\"description\":\"原文 \U0001F310\",\"title\":\"Query\"}},\"title\":\"Page Size\",\"type\":\"object\"}},\"title\":\"Id\",\"type\":\"object\"},\"page_size\":{\"items\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1},\"title\":\"Page Size\",\"type\":\"array\"}},\"required\":[\"id\",\"page_size\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]}],\"stream\":true}"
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
      - stand-in-151
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"stand-in-151","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":768,"cache_creation_input_tokens":0,"cache_read_input_tokens":266,"output_tokens":0,"service_tier":"standard"}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: ping

        data: {"type":"ping"}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OK"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"input_tokens":768,"cache_creation_input_tokens":0,"cache_read_input_tokens":266,"output_tokens":1,"service_tier":"standard"}}


        event: message_stop

        data: {"type":"message_stop"}


        '
metadata:
  observations:
    accept/unsupported/generated-e68693f5:
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 6, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    deliver/unsupported/generated-e68693f5:
    - '{"question": "shown", "step": 6, "exchanges": {"before": [1], "after": [2]}, "given": {"paths": {"get-order": "listed", "mcp--app--tag-user": "changed"}, "at_least": 120, "at_most": 168}}'
  exchanges: {}
