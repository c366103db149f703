version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"Mcp__app__tag_tasz","description":"Find the order.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"query":{"anyOf":[{"type":"string"},{"type":"object","properties":{"dryRun":{"type":"string","enum":["open","closed"]}}}]},"page_size":{"type":"object","properties":{"title":{"anyOf":[{"type":"string"},{"type":"object","properties":{"mode":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"As the user gave it."}},"required":["mode"]}],"description":"Such as \"a\\b\".\nNot <c>."},"type":{"type":"string","minLength":1,"maxLength":40}},"required":["title"],"description":"As the user gave it."},"dryRun":{"type":"array","items":{"type":"object","properties":{"id":{"type":"integer"},"description":{"type":"integer"}},"required":["id"]}}},"required":["query","page_size","dryRun"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_find_chart","description":"Find the chart.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"mode":{"type":"string","minLength":1,"maxLength":40}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]}],"stream":true}'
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

        data: {"type": "message_start", "message": {"id": "msg_48", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 534, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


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
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"Mcp__app__tag_tasz","description":"Find the order.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"query":{"anyOf":[{"type":"string"},{"type":"object","properties":{"dryRun":{"type":"string","enum":["open","closed","other"]}}}]},"page_size":{"type":"object","properties":{"title":{"anyOf":[{"type":"string"},{"type":"object","properties":{"mode":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"As the user gave it."}},"required":["mode"]}],"description":"Such as \"a\\b\".\nNot <c>."},"type":{"type":"string","minLength":1,"maxLength":40}},"required":["title"],"description":"As the user gave it."},"dryRun":{"type":"array","items":{"type":"object","properties":{"id":{"type":"integer"},"description":{"type":"integer"}},"required":["id"]}}},"required":["query","page_size","dryRun"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_find_chart","description":"Find the chart.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"mode":{"type":"string","minLength":1,"maxLength":40}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 8."}]}],"stream":true}'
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

        data: {"type": "message_start", "message": {"id": "msg_53", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 560, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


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
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"Mcp__app__tag_tasz","description":"Find the order.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{},"additionalProperties":false}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_edit_chart","description":"Edit the chart.","input_schema":{"type":"object","properties":{"query":{"anyOf":[{"type":"boolean"},{"type":"null"}],"default":null},"description":{"type":"array","items":{"type":"integer"},"minItems":1,"maxItems":5,"description":"As the user gave it."},"title":{"anyOf":[{"type":"string"},{"type":"object","properties":{"path":{"type":"string","minLength":1,"maxLength":40}},"additionalProperties":false}]}},"required":["query"],"additionalProperties":false}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_send_order","description":"Send the order.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 10."}]}],"stream":true}'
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

        data: {"type": "message_start", "message": {"id": "msg_56", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 380, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
metadata:
  observations:
    accept/unsupported/generated-08296dd2:
    - '{"question": "taken", "step": 14, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 17, "exchanges": {"subject": [1]}}'
    - '{"question": "taken", "step": 24, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    trace/unsupported/generated-08296dd2:
    - '{"question": "forwarded", "step": 14, "exchanges": {"subject": [0]}}'
    - '{"question": "forwarded", "step": 17, "exchanges": {"subject": [1], "earlier": [0]}, "given": {"paths": {"Mcp__app__tag_tasz": "changed"}}}'
    - '{"question": "forwarded", "step": 24, "exchanges": {"subject": [2], "earlier": [0, 1]}, "given": {"paths": {"Mcp__app__tag_tasz": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 5."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 6."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "Mcp__app__tag_tasz", "description": "Find the order.\n\nUse `id` if known.", "input_schema": {"type": "object", "properties": {"query": {"anyOf": [{"type": "string"}, {"type": "object", "properties": {"dryRun": {"type": "string", "enum": ["open", "closed"]}}}]}, "page_size": {"type": "object", "properties": {"title": {"anyOf": [{"type": "string"}, {"type": "object", "properties": {"mode": {"anyOf": [{"type": "string"}, {"type": "integer"}], "description": "As the user gave it."}}, "required": ["mode"]}], "description": "Such as \"a\\b\".\nNot <c>."}, "type": {"type": "string", "minLength": 1, "maxLength": 40}}, "required": ["title"], "description": "As the user gave it."}, "dryRun": {"type": "array", "items": {"type": "object", "properties": {"id": {"type": "integer"}, "description": {"type": "integer"}}, "required": ["id"]}}}, "required": ["query", "page_size", "dryRun"]}}, {"name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_find_chart", "description": "Find the chart.\n\nUse `id` if known.", "input_schema": {"type": "object", "properties": {"mode": {"type": "string", "minLength": 1, "maxLength": 40}}}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_48", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 534, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


            event: content_block_start

            data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


            event: content_block_stop

            data: {"type": "content_block_stop", "index": 0}


            event: message_delta

            data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


            event: message_stop

            data: {"type": "message_stop"}


            '
          headers:
            content-type: text/event-stream
    '1':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 5."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 6."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 7."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 8."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "Mcp__app__tag_tasz", "description": "Find the order.\n\nUse `id` if known.", "input_schema": {"type": "object", "properties": {"query": {"anyOf": [{"type": "string"}, {"type": "object", "properties": {"dryRun": {"type": "string", "enum": ["open", "closed", "other"]}}}]}, "page_size": {"type": "object", "properties": {"title": {"anyOf": [{"type": "string"}, {"type": "object", "properties": {"mode": {"anyOf": [{"type": "string"}, {"type": "integer"}], "description": "As the user gave it."}}, "required": ["mode"]}], "description": "Such as \"a\\b\".\nNot <c>."}, "type": {"type": "string", "minLength": 1, "maxLength": 40}}, "required": ["title"], "description": "As the user gave it."}, "dryRun": {"type": "array", "items": {"type": "object", "properties": {"id": {"type": "integer"}, "description": {"type": "integer"}}, "required": ["id"]}}}, "required": ["query", "page_size", "dryRun"]}}, {"name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_find_chart", "description": "Find the chart.\n\nUse `id` if known.", "input_schema": {"type": "object", "properties": {"mode": {"type": "string", "minLength": 1, "maxLength": 40}}}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_53", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 560, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


            event: content_block_start

            data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


            event: content_block_stop

            data: {"type": "content_block_stop", "index": 0}


            event: message_delta

            data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


            event: message_stop

            data: {"type": "message_stop"}


            '
          headers:
            content-type: text/event-stream
    '2':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 10."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "Mcp__app__tag_tasz", "description": "Find the order.\n\nUse `id` if known.", "input_schema": {"type": "object", "properties": {}, "additionalProperties": false}}, {"name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_edit_chart", "description": "Edit the chart.", "input_schema": {"type": "object", "properties": {"query": {"anyOf": [{"type": "boolean"}, {"type": "null"}], "default": null}, "description": {"type": "array", "items": {"type": "integer"}, "minItems": 1, "maxItems": 5, "description": "As the user gave it."}, "title": {"anyOf": [{"type": "string"}, {"type": "object", "properties": {"path": {"type": "string", "minLength": 1, "maxLength": 40}}, "additionalProperties": false}]}}, "required": ["query"], "additionalProperties": false}}, {"name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_send_order", "description": "Send the order.", "input_schema": {"type": "object", "properties": {}}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_56", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 380, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


            event: content_block_start

            data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


            event: content_block_delta

            data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


            event: content_block_stop

            data: {"type": "content_block_stop", "index": 0}


            event: message_delta

            data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


            event: message_stop

            data: {"type": "message_stop"}


            '
          headers:
            content-type: text/event-stream
