version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: "{\"model\":\"to-openai\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"get-order\",\"description\":\"Get the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"boolean\",\"default\":false},\"query\":{\"type\":\"string\"}},\"required\":[\"title\",\"query\"],\"additionalProperties\":false}},{\"name\":\"mcp--app--tag-user\",\"description\":\"Find the user.\\n\\nUse `id` if known.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"anyOf\":[{\"type\":\"string\",\"format\":\"date-time\"},{\"type\":\"null\"}],\"default\":null,\"description\":\"What to use.\"}},\"required\":[\"description\"]}},{\"name\":\"mcp__app__tag_user\",\"description\":\"Tag the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"properties\":{\"path\":{\"default\":false,\"title\":\"Path\",\"type\":\"boolean\"},\"page_size\":{\"properties\":{\"title\":{\"anyOf\":[{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]},{\"type\":\"null\"}],\"default\":null,\"title\":\"Title\"},\"query\":{\"anyOf\":[{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},{\"type\":\"null\"}],\"default\":null,\"description\":\"原文 \U0001F310\",\"title\":\"Query\"}},\"title\":\"Page Size\",\"type\":\"object\"}},\"title\":\"Id\",\"type\":\"object\"},\"page_size\":{\"items\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1},\"title\":\"Page Size\",\"type\":\"array\"}},\"required\":[\"id\",\"page_size\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]}],\"stream\":true}"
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

        data: {"type":"message_start","message":{"id":"msg_34b871d7-46a7-42ca-a9eb-8db2f85e19e1","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 527, "output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: "{\"model\":\"to-openai\",\"max_tokens\":1,\"system\":\"Be brief.\",\"tools\":[{\"name\":\"get-order\",\"description\":\"Get the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"boolean\",\"default\":false},\"query\":{\"type\":\"string\"}},\"required\":[\"title\",\"query\"],\"additionalProperties\":false}},{\"name\":\"mcp--app--tag-user\",\"description\":\"Find the user.\\n\\nUse `id` if known. Revised.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"anyOf\":[{\"type\":\"string\",\"format\":\"date-time\"},{\"type\":\"null\"}],\"default\":null,\"description\":\"What to use.\"}},\"required\":[\"description\"]}},{\"name\":\"mcp__app__tag_user\",\"description\":\"Tag the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"properties\":{\"path\":{\"default\":false,\"title\":\"Path\",\"type\":\"boolean\"},\"page_size\":{\"properties\":{\"title\":{\"anyOf\":[{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]},{\"type\":\"null\"}],\"default\":null,\"title\":\"Title\"},\"query\":{\"anyOf\":[{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},{\"type\":\"null\"}],\"default\":null,\"description\":\"原文 \U0001F310\",\"title\":\"Query\"}},\"title\":\"Page Size\",\"type\":\"object\"}},\"title\":\"Id\",\"type\":\"object\"},\"page_size\":{\"items\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1},\"title\":\"Page Size\",\"type\":\"array\"}},\"required\":[\"id\",\"page_size\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]}],\"stream\":true}"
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

        data: {"type":"message_start","message":{"id":"msg_c434df02-a7af-4b06-8473-9141cc7af1e3","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 457, "output_tokens": 1, "cache_read_input_tokens": 80}}


        event: message_stop

        data: {"type": "message_stop"}


        '
metadata:
  observations:
    accept/unsupported/generated-e68693f5:
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 6, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    trace/unsupported/generated-e68693f5:
    - '{"question": "forwarded", "step": 3, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
    - '{"question": "forwarded", "step": 6, "exchanges": {"earlier": [0], "subject": [1]}, "given": {"paths": {"mcp--app--tag-user": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: "{\"model\":\"reference\",\"input\":[{\"type\":\"message\",\"role\":\"developer\",\"content\":[{\"type\":\"input_text\",\"text\":\"You are a test agent.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 1.\"},{\"type\":\"input_text\",\"text\":\"Turn 2.\"}]}],\"include\":[\"reasoning.encrypted_content\"],\"max_output_tokens\":16,\"stream\":true,\"tools\":[{\"type\":\"function\",\"name\":\"get-order\",\"strict\":false,\"description\":\"Get the order.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"boolean\",\"default\":false},\"query\":{\"type\":\"string\"}},\"required\":[\"title\",\"query\"],\"additionalProperties\":false}},{\"type\":\"function\",\"name\":\"mcp--app--tag-user\",\"strict\":false,\"description\":\"Find the user.\\n\\nUse `id` if known.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"description\":{\"anyOf\":[{\"type\":\"string\",\"format\":\"date-time\"},{\"type\":\"null\"}],\"default\":null,\"description\":\"What to use.\"}},\"required\":[\"description\"]}},{\"type\":\"function\",\"name\":\"mcp__app__tag_user\",\"strict\":false,\"description\":\"Tag the user.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"id\":{\"properties\":{\"path\":{\"default\":false,\"title\":\"Path\",\"type\":\"boolean\"},\"page_size\":{\"properties\":{\"title\":{\"anyOf\":[{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]},{\"type\":\"null\"}],\"default\":null,\"title\":\"Title\"},\"query\":{\"anyOf\":[{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},{\"type\":\"null\"}],\"default\":null,\"description\":\"原文 \U0001F310\",\"title\":\"Query\"}},\"title\":\"Page Size\",\"type\":\"object\"}},\"title\":\"Id\",\"type\":\"object\"},\"page_size\":{\"items\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1},\"title\":\"Page Size\",\"type\":\"array\"}},\"required\":[\"id\",\"page_size\"]}}]}"
    '1':
      upstream:
        path: /v1/responses
        headers: {}
        body: "{\"model\":\"reference\",\"input\":[{\"type\":\"message\",\"role\":\"developer\",\"content\":[{\"type\":\"input_text\",\"text\":\"Be brief.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 1.\"},{\"type\":\"input_text\",\"text\":\"Turn 2.\"}]},{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"OK.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 3.\"}]}],\"include\":[\"reasoning.encrypted_content\"],\"max_output_tokens\":16,\"stream\":true,\"tools\":[{\"type\":\"function\",\"name\":\"get-order\",\"strict\":false,\"description\":\"Get the order.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"boolean\",\"default\":false},\"query\":{\"type\":\"string\"}},\"required\":[\"title\",\"query\"],\"additionalProperties\":false}},{\"type\":\"function\",\"name\":\"mcp--app--tag-user\",\"strict\":false,\"description\":\"Find the user.\\n\\nUse `id` if known. Revised.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"description\":{\"anyOf\":[{\"type\":\"string\",\"format\":\"date-time\"},{\"type\":\"null\"}],\"default\":null,\"description\":\"What to use.\"}},\"required\":[\"description\"]}},{\"type\":\"function\",\"name\":\"mcp__app__tag_user\",\"strict\":false,\"description\":\"Tag the user.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"id\":{\"properties\":{\"path\":{\"default\":false,\"title\":\"Path\",\"type\":\"boolean\"},\"page_size\":{\"properties\":{\"title\":{\"anyOf\":[{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]},{\"type\":\"null\"}],\"default\":null,\"title\":\"Title\"},\"query\":{\"anyOf\":[{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},{\"type\":\"null\"}],\"default\":null,\"description\":\"原文 \U0001F310\",\"title\":\"Query\"}},\"title\":\"Page Size\",\"type\":\"object\"}},\"title\":\"Id\",\"type\":\"object\"},\"page_size\":{\"items\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1},\"title\":\"Page Size\",\"type\":\"array\"}},\"required\":[\"id\",\"page_size\"]}}]}"
