version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"move_note","description":"Move the note.","input_schema":{"type":"object","properties":{"description":{"anyOf":[{"type":"string"},{"type":"object","properties":{"id":{"type":"string","format":"date-time"},"query":{"type":"string","enum":["中文","français"],"description":"Such as \"a\\b\".\nNot <c>."}},"required":["id"]}]},"type":{"type":"string","enum":["中文","français"],"description":"What to use."}},"required":["description","type"]}},{"name":"move_task","description":"Move the task.","input_schema":{"type":"object","properties":{"description":{"properties":{"mode":{"maxLength":40,"minLength":1,"title":"Mode","type":"string"}},"required":["mode"],"title":"Description","type":"object"},"mode":{"properties":{"dryRun":{"title":"Dryrun","type":"string"}},"title":"Mode","type":"object"}},"required":["description","mode"]}},{"name":"find-event","description":"Tag the order.","input_schema":{"type":"object","properties":{"mode":{"pattern":"^[a-z]+$","title":"Mode","type":"string"}},"required":["mode"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"find-event"}}]}],"stream":true}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      request-id:
      - req_reference_67
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_67","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":522,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}}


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
    accept/addition-only/generated-f671915b:
    - '{"question": "taken", "step": 12, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    trace/addition-only/generated-f671915b:
    - '{"question": "forwarded", "step": 12, "exchanges": {"subject": [0]}, "given": {"paths": {"find-event": "added"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 5."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 6."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "find-event"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "move_note", "description": "Move the note.", "input_schema": {"type": "object", "properties": {"description": {"anyOf": [{"type": "string"}, {"type": "object", "properties": {"id": {"type": "string", "format": "date-time"}, "query": {"type": "string", "enum": ["\u4e2d\u6587", "fran\u00e7ais"], "description": "Such as \"a\\b\".\nNot <c>."}}, "required": ["id"]}]}, "type": {"type": "string", "enum": ["\u4e2d\u6587", "fran\u00e7ais"], "description": "What to use."}}, "required": ["description", "type"]}}, {"name": "move_task", "description": "Move the task.", "input_schema": {"type": "object", "properties": {"description": {"properties": {"mode": {"maxLength": 40, "minLength": 1, "title": "Mode", "type": "string"}}, "required": ["mode"], "title": "Description", "type": "object"}, "mode": {"properties": {"dryRun": {"title": "Dryrun", "type": "string"}}, "title": "Mode", "type": "object"}}, "required": ["description", "mode"]}}, {"name": "find-event", "description": "Tag the order.", "input_schema": {"type": "object", "properties": {"mode": {"pattern": "^[a-z]+$", "title": "Mode", "type": "string"}}, "required": ["mode"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_67", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 522, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
