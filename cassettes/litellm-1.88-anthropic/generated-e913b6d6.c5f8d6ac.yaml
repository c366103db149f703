version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"Mcp__app__tag_order","description":"Tag the file.","input_schema":{"type":"object","properties":{"mode":{"anyOf":[{"type":"string","enum":["中文","français"]},{"type":"null"}],"default":null},"path":{"type":"array","items":{"$ref":"#/$defs/Item"}}},"required":["mode"],"$defs":{"Item":{"type":"object","properties":{"page_size":{"type":"string","minLength":1,"maxLength":40}},"required":["page_size"]}}}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_move_chart","description":"Move the chart.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"type":{"anyOf":[{"type":"string","minLength":1,"maxLength":40},{"type":"null"}],"default":null},"id":{"type":"string","format":"date-time"}},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."},{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]}],"stream":true}'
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

        data: {"type": "message_start", "message": {"id": "msg_69", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 392, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
    accept/unsupported/generated-e913b6d6:
    - '{"question": "taken", "step": 7, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    trace/unsupported/generated-e913b6d6:
    - '{"question": "forwarded", "step": 7, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}, {"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "Mcp__app__tag_order", "description": "Tag the file.", "input_schema": {"type": "object", "properties": {"mode": {"anyOf": [{"type": "string", "enum": ["\u4e2d\u6587", "fran\u00e7ais"]}, {"type": "null"}], "default": null}, "path": {"type": "array", "items": {"$ref": "#/$defs/Item"}}}, "required": ["mode"], "$defs": {"Item": {"type": "object", "properties": {"page_size": {"type": "string", "minLength": 1, "maxLength": 40}}, "required": ["page_size"]}}}}, {"name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_move_chart", "description": "Move the chart.\n\nUse `id` if known.", "input_schema": {"type": "object", "properties": {"type": {"anyOf": [{"type": "string", "minLength": 1, "maxLength": 40}, {"type": "null"}], "default": null}, "id": {"type": "string", "format": "date-time"}}, "additionalProperties": false}}]}'
