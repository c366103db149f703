version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"moveChart","description":"Move the chart.","input_schema":{"type":"object","properties":{"id":{"type":"string","enum":["中文","français"]}},"required":["id"]}},{"name":"tag-user","description":"Tag the user.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"],"additionalProperties":false}},{"name":"sync-event","description":"Sync the event.","input_schema":{"type":"object","properties":{"mode":{"type":"integer","minimum":1,"maximum":50},"query":{"type":"string","enum":["open","closed"],"description":"Such as \"a\\b\".\nNot <c>."},"page_size":{"type":"string","format":"date-time"}},"additionalProperties":false},"defer_loading":true},{"name":"list_event","description":"Find the event.","input_schema":{"type":"object","properties":{"page_size":{"type":"boolean"},"query":{"type":"object","properties":{"path":{"type":"array","items":{"type":"array","items":{"type":"string","enum":["open","closed"]}}}},"required":["path"]}}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"sync-event"}}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"findEvent","input":{"page_size":true,"query":{"path":[["open"]]}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":"done"}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"list_event"}}]}],"stream":true}'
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
      - req_reference_70
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_70","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":433,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}}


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
    accept/addition-only/generated-6b456003:
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    trace/addition-only/generated-6b456003:
    - '{"question": "forwarded", "step": 5, "exchanges": {"subject": [0]}, "given": {"paths": {"list_event": "added", "sync-event": "added"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "sync-event"}}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00005", "name": "findEvent", "input": {"page_size": true, "query": {"path": [["open"]]}}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00005", "content": "done"}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "list_event"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "moveChart", "description": "Move the chart.", "input_schema": {"type": "object", "properties": {"id": {"type": "string", "enum": ["\u4e2d\u6587", "fran\u00e7ais"]}}, "required": ["id"]}}, {"name": "tag-user", "description": "Tag the user.\n\nUse `id` if known.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"], "additionalProperties": false}}, {"name": "sync-event", "description": "Sync the event.", "input_schema": {"type": "object", "properties": {"mode": {"type": "integer", "minimum": 1, "maximum": 50}, "query": {"type": "string", "enum": ["open", "closed"], "description": "Such as \"a\\b\".\nNot <c>."}, "page_size": {"type": "string", "format": "date-time"}}, "additionalProperties": false}, "defer_loading": true}, {"name": "list_event", "description": "Find the event.", "input_schema": {"type": "object", "properties": {"page_size": {"type": "boolean"}, "query": {"type": "object", "properties": {"path": {"type": "array", "items": {"type": "array", "items": {"type": "string", "enum": ["open", "closed"]}}}}, "required": ["path"]}}}, "defer_loading": true}]}'
