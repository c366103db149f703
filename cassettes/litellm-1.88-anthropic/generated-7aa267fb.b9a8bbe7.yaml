version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"SyncChart","description":"List the user.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"dryRun":{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":5},"path":{"type":"object","properties":{"title":{"type":"string","format":"date-time"}}}},"required":["query","dryRun","path"]}},{"name":"get-order","description":"Get the order.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__app__list_event","description":"List the event.","input_schema":{"type":"object","properties":{"id":{"$ref":"#/$defs/Item"},"dryRun":{"type":"array","items":{"type":"string","minLength":1,"maxLength":40},"description":"Such as \"a\\b\".\nNot <c>."}},"required":["id"],"additionalProperties":false,"$defs":{"Item":{"type":"object","properties":{"dryRun":{"type":"number","minimum":0,"maximum":1}},"required":["dryRun"],"additionalProperties":false}}}},{"name":"sync_task","description":"Sync the task.","input_schema":{"type":"object","properties":{"page_size":{"type":"number","minimum":0,"maximum":1},"title":{"type":"string","enum":["中文","français"],"description":"What to use."},"dryRun":{"type":"string","description":"As the user gave it."}},"required":["page_size","title","dryRun"],"additionalProperties":false}},{"name":"tagUser","description":"Tag the user.","input_schema":{"type":"object","properties":{"path":{"maximum":1,"minimum":0,"title":"Path","type":"number"},"type":{"default":false,"description":"Such as \"a\\b\".\nNot <c>.","title":"Type","type":"boolean"}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00010","name":"get-order","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00010","content":"done"}]}],"stream":true}'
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

        data: {"type": "message_start", "message": {"id": "msg_51", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 688, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
    accept/unsupported/generated-7aa267fb:
    - '{"question": "taken", "step": 10, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    trace/unsupported/generated-7aa267fb:
    - '{"question": "forwarded", "step": 10, "exchanges": {"subject": [0]}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00010", "name": "get-order", "input": {}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00010", "content": "done"}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "SyncChart", "description": "List the user.\n\nUse `id` if known.", "input_schema": {"type": "object", "properties": {"query": {"type": "string"}, "dryRun": {"type": "array", "items": {"type": "string"}, "minItems": 1, "maxItems": 5}, "path": {"type": "object", "properties": {"title": {"type": "string", "format": "date-time"}}}}, "required": ["query", "dryRun", "path"]}}, {"name": "get-order", "description": "Get the order.", "input_schema": {"type": "object", "properties": {}}}, {"name": "mcp__app__list_event", "description": "List the event.", "input_schema": {"type": "object", "properties": {"id": {"$ref": "#/$defs/Item"}, "dryRun": {"type": "array", "items": {"type": "string", "minLength": 1, "maxLength": 40}, "description": "Such as \"a\\b\".\nNot <c>."}}, "required": ["id"], "additionalProperties": false, "$defs": {"Item": {"type": "object", "properties": {"dryRun": {"type": "number", "minimum": 0, "maximum": 1}}, "required": ["dryRun"], "additionalProperties": false}}}}, {"name": "sync_task", "description": "Sync the task.", "input_schema": {"type": "object", "properties": {"page_size": {"type": "number", "minimum": 0, "maximum": 1}, "title": {"type": "string", "enum": ["\u4e2d\u6587", "fran\u00e7ais"], "description": "What to use."}, "dryRun": {"type": "string", "description": "As the user gave it."}}, "required": ["page_size", "title", "dryRun"], "additionalProperties": false}}, {"name": "tagUser", "description": "Tag the user.", "input_schema": {"type": "object", "properties": {"path": {"maximum": 1, "minimum": 0, "title": "Path", "type": "number"}, "type": {"default": false, "description": "Such as \"a\\b\".\nNot <c>.", "title": "Type", "type": "boolean"}}}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_51", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 688, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
