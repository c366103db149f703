version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"listUser","description":"List the user.","input_schema":{"type":"object","properties":{"title":{"$ref":"#/$defs/Item"}},"$defs":{"Item":{"type":"object","properties":{"query":{"type":"string","enum":["open","closed"]}},"required":["query"]}}}},{"name":"tag_user","description":"Tag the user.","input_schema":{"type":"object","properties":{"type":{"type":"array","items":{"type":"integer","minimum":1,"maximum":50}}},"required":["type"]}},{"name":"tag_usez","description":"Tag the user.","input_schema":{"type":"object","properties":{"type":{"type":"array","items":{"type":"integer","minimum":1,"maximum":50}}},"required":["type"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]}],"stream":true}'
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

        data: {"type": "message_start", "message": {"id": "msg_53", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 304, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"listUser","description":"List the user.","input_schema":{"type":"object","properties":{"title":{"$ref":"#/$defs/Item"}},"$defs":{"Item":{"type":"object","properties":{"query":{"type":"string","enum":["open","closed","other"]}},"required":["query"]}}}},{"name":"mcp__app__sync_order","description":"Sync the order.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"type":{"type":"string","format":"date-time"}},"required":["type"]}},{"name":"tag_user","description":"Tag the user.","input_schema":{"type":"object","properties":{"type":{"type":"array","items":{"type":"integer","minimum":1,"maximum":50}}},"required":["type"]}},{"name":"tag_usez","description":"Tag the user.","input_schema":{"type":"object","properties":{"type":{"type":"array","items":{"type":"integer","minimum":1,"maximum":50}}},"required":["type"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00007","name":"listUser","input":{"title":{"query":"open"}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00007","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]}],"stream":true}'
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

        data: {"type": "message_start", "message": {"id": "msg_57", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 415, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
    accept/unsupported/generated-7d5c9f17:
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 9, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    trace/unsupported/generated-7d5c9f17:
    - '{"question": "forwarded", "step": 5, "exchanges": {"subject": [0]}}'
    - '{"question": "forwarded", "step": 9, "exchanges": {"subject": [1], "earlier": [0]}, "given": {"paths": {"listUser": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "listUser", "description": "List the user.", "input_schema": {"type": "object", "properties": {"title": {"$ref": "#/$defs/Item"}}, "$defs": {"Item": {"type": "object", "properties": {"query": {"type": "string", "enum": ["open", "closed"]}}, "required": ["query"]}}}}, {"name": "tag_user", "description": "Tag the user.", "input_schema": {"type": "object", "properties": {"type": {"type": "array", "items": {"type": "integer", "minimum": 1, "maximum": 50}}}, "required": ["type"]}}, {"name": "tag_usez", "description": "Tag the user.", "input_schema": {"type": "object", "properties": {"type": {"type": "array", "items": {"type": "integer", "minimum": 1, "maximum": 50}}}, "required": ["type"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_53", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 304, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00007", "name": "listUser", "input": {"title": {"query": "open"}}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00007", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "listUser", "description": "List the user.", "input_schema": {"type": "object", "properties": {"title": {"$ref": "#/$defs/Item"}}, "$defs": {"Item": {"type": "object", "properties": {"query": {"type": "string", "enum": ["open", "closed", "other"]}}, "required": ["query"]}}}}, {"name": "mcp__app__sync_order", "description": "Sync the order.\n\nUse `id` if known.", "input_schema": {"type": "object", "properties": {"type": {"type": "string", "format": "date-time"}}, "required": ["type"]}}, {"name": "tag_user", "description": "Tag the user.", "input_schema": {"type": "object", "properties": {"type": {"type": "array", "items": {"type": "integer", "minimum": 1, "maximum": 50}}}, "required": ["type"]}}, {"name": "tag_usez", "description": "Tag the user.", "input_schema": {"type": "object", "properties": {"type": {"type": "array", "items": {"type": "integer", "minimum": 1, "maximum": 50}}}, "required": ["type"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_57", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 415, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
