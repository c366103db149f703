version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"list-note","description":"Send the page.","input_schema":{"type":"object","properties":{"type":{"default":false,"title":"Type","type":"boolean"},"path":{"title":"Path","type":"string"},"title":{"description":"Such as \"a\\b\".\nNot <c>.","items":{"type":"string"},"maxItems":5,"minItems":1,"title":"Title","type":"array"}},"required":["type"]}},{"name":"mcp__app__list_note","description":"List the note.","input_schema":{"type":"object","properties":{"path":{"type":"string","format":"date-time"}},"additionalProperties":false}},{"name":"syncTask","description":"Sync the task.","input_schema":{"type":"object","properties":{"dryRun":{"type":"integer","minimum":1,"maximum":50}},"required":["dryRun"],"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00006","name":"mcp__app__list_note","input":{"path":"2025-01-01T00:00:00Z"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00006","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00008","name":"syncTask","input":{"dryRun":1}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00008","content":"done"}]}],"stream":true}'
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

        data: {"type": "message_start", "message": {"id": "msg_58", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 383, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
    accept/unsupported/generated-351e2b60:
    - '{"question": "taken", "step": 8, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    trace/unsupported/generated-351e2b60:
    - '{"question": "forwarded", "step": 8, "exchanges": {"subject": [0]}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00006", "name": "mcp__app__list_note", "input": {"path": "2025-01-01T00:00:00Z"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00006", "content": "done"}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00008", "name": "syncTask", "input": {"dryRun": 1}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00008", "content": "done"}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "list-note", "description": "Send the page.", "input_schema": {"type": "object", "properties": {"type": {"default": false, "title": "Type", "type": "boolean"}, "path": {"title": "Path", "type": "string"}, "title": {"description": "Such as \"a\\b\".\nNot <c>.", "items": {"type": "string"}, "maxItems": 5, "minItems": 1, "title": "Title", "type": "array"}}, "required": ["type"]}}, {"name": "mcp__app__list_note", "description": "List the note.", "input_schema": {"type": "object", "properties": {"path": {"type": "string", "format": "date-time"}}, "additionalProperties": false}}, {"name": "syncTask", "description": "Sync the task.", "input_schema": {"type": "object", "properties": {"dryRun": {"type": "integer", "minimum": 1, "maximum": 50}}, "required": ["dryRun"], "additionalProperties": false}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_58", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 383, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
