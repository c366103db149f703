version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"get-order\",\"description\":\"Get the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"boolean\",\"default\":false},\"query\":{\"type\":\"string\"}},\"required\":[\"title\",\"query\"],\"additionalProperties\":false}},{\"name\":\"mcp--app--tag-user\",\"description\":\"Find the user.\\n\\nUse `id` if known.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"anyOf\":[{\"type\":\"string\",\"format\":\"date-time\"},{\"type\":\"null\"}],\"default\":null,\"description\":\"What to use.\"}},\"required\":[\"description\"]}},{\"name\":\"mcp__app__tag_user\",\"description\":\"Tag the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"properties\":{\"path\":{\"default\":false,\"title\":\"Path\",\"type\":\"boolean\"},\"page_size\":{\"properties\":{\"title\":{\"anyOf\":[{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]},{\"type\":\"null\"}],\"default\":null,\"title\":\"Title\"},\"query\":{\"anyOf\":[{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},{\"type\":\"null\"}],\"default\":null,\"description\":\"原文 \U0001F310\",\"title\":\"Query\"}},\"title\":\"Page Size\",\"type\":\"object\"}},\"title\":\"Id\",\"type\":\"object\"},\"page_size\":{\"items\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1},\"title\":\"Page Size\",\"type\":\"array\"}},\"required\":[\"id\",\"page_size\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]}],\"stream\":true}"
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

        data: {"type": "message_start", "message": {"id": "msg_63", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 527, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"Be brief.\",\"tools\":[{\"name\":\"get-order\",\"description\":\"Get the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"boolean\",\"default\":false},\"query\":{\"type\":\"string\"}},\"required\":[\"title\",\"query\"],\"additionalProperties\":false}},{\"name\":\"mcp--app--tag-user\",\"description\":\"Find the user.\\n\\nUse `id` if known. Revised.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"anyOf\":[{\"type\":\"string\",\"format\":\"date-time\"},{\"type\":\"null\"}],\"default\":null,\"description\":\"What to use.\"}},\"required\":[\"description\"]}},{\"name\":\"mcp__app__tag_user\",\"description\":\"Tag the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"properties\":{\"path\":{\"default\":false,\"title\":\"Path\",\"type\":\"boolean\"},\"page_size\":{\"properties\":{\"title\":{\"anyOf\":[{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]},{\"type\":\"null\"}],\"default\":null,\"title\":\"Title\"},\"query\":{\"anyOf\":[{\"type\":\"string\",\"minLength\":1,\"maxLength\":40},{\"type\":\"null\"}],\"default\":null,\"description\":\"原文 \U0001F310\",\"title\":\"Query\"}},\"title\":\"Page Size\",\"type\":\"object\"}},\"title\":\"Id\",\"type\":\"object\"},\"page_size\":{\"items\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1},\"title\":\"Page Size\",\"type\":\"array\"}},\"required\":[\"id\",\"page_size\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]}],\"stream\":true}"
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

        data: {"type": "message_start", "message": {"id": "msg_64", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 457, "cache_read_input_tokens": 80, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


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
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}, {"type": "text", "text": "Turn 2."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "get-order", "description": "Get the order.", "input_schema": {"type": "object", "properties": {"title": {"type": "boolean", "default": false}, "query": {"type": "string"}}, "required": ["title", "query"], "additionalProperties": false}}, {"name": "mcp--app--tag-user", "description": "Find the user.\n\nUse `id` if known.", "input_schema": {"type": "object", "properties": {"description": {"anyOf": [{"type": "string", "format": "date-time"}, {"type": "null"}], "default": null, "description": "What to use."}}, "required": ["description"]}}, {"name": "mcp__app__tag_user", "description": "Tag the user.", "input_schema": {"type": "object", "properties": {"id": {"properties": {"path": {"default": false, "title": "Path", "type": "boolean"}, "page_size": {"properties": {"title": {"anyOf": [{"type": "string", "enum": ["\u4e2d\u6587", "fran\u00e7ais"]}, {"type": "null"}], "default": null, "title": "Title"}, "query": {"anyOf": [{"type": "string", "minLength": 1, "maxLength": 40}, {"type": "null"}], "default": null, "description": "\u539f\u6587 \ud83c\udf10", "title": "Query"}}, "title": "Page Size", "type": "object"}}, "title": "Id", "type": "object"}, "page_size": {"items": {"type": "number", "minimum": 0, "maximum": 1}, "title": "Page Size", "type": "array"}}, "required": ["id", "page_size"]}}]}'
    '1':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}, {"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "Be brief.", "tools": [{"name": "get-order", "description": "Get the order.", "input_schema": {"type": "object", "properties": {"title": {"type": "boolean", "default": false}, "query": {"type": "string"}}, "required": ["title", "query"], "additionalProperties": false}}, {"name": "mcp--app--tag-user", "description": "Find the user.\n\nUse `id` if known. Revised.", "input_schema": {"type": "object", "properties": {"description": {"anyOf": [{"type": "string", "format": "date-time"}, {"type": "null"}], "default": null, "description": "What to use."}}, "required": ["description"]}}, {"name": "mcp__app__tag_user", "description": "Tag the user.", "input_schema": {"type": "object", "properties": {"id": {"properties": {"path": {"default": false, "title": "Path", "type": "boolean"}, "page_size": {"properties": {"title": {"anyOf": [{"type": "string", "enum": ["\u4e2d\u6587", "fran\u00e7ais"]}, {"type": "null"}], "default": null, "title": "Title"}, "query": {"anyOf": [{"type": "string", "minLength": 1, "maxLength": 40}, {"type": "null"}], "default": null, "description": "\u539f\u6587 \ud83c\udf10", "title": "Query"}}, "title": "Page Size", "type": "object"}}, "title": "Id", "type": "object"}, "page_size": {"items": {"type": "number", "minimum": 0, "maximum": 1}, "title": "Page Size", "type": "array"}}, "required": ["id", "page_size"]}}]}'
