version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"Be brief.","tools":[{"name":"sync_event","description":"Sync the event.","input_schema":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"number","minimum":0,"maximum":1}}},"required":["dryRun"],"additionalProperties":false}},{"name":"sync-event","description":"Get the user.","input_schema":{"type":"object","properties":{"dryRun":{"type":"object","properties":{"title":{"type":"string","format":"date-time"}},"required":["title"]}}},"defer_loading":true},{"name":"sync-evenz","description":"Move the page.","input_schema":{"type":"object","properties":{"page_size":{"maxLength":40,"minLength":1,"title":"Page Size","type":"string"}},"required":["page_size"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"sync-event"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"sync-evenz"}}]}],"stream":true}'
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
      - req_reference_60
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_60","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":289,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}}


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
    uri: http://127.0.0.1:18704/v1/messages
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"Be brief.\",\"tools\":[{\"name\":\"Sync_evenz\",\"description\":\"List the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}}},{\"name\":\"find-task\",\"description\":\"Find the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"string\",\"enum\":[\"中文\",\"français\"],\"description\":\"原文 \U0001F310\"}},\"required\":[\"description\"]}},{\"name\":\"get_event\",\"description\":\"Get the event.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\",\"format\":\"date-time\"}},\"additionalProperties\":false}},{\"name\":\"Sync_evenz2\",\"description\":\"Move the event.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]},\"description\":\"原文 \U0001F310\"}}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"},{\"type\":\"text\",\"text\":\"Turn 8.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 9.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"Sync_evenz2\"}}]}],\"stream\":true}"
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
      - req_reference_61
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_61","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":278,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}}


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
    accept/addition-only/generated-d385f550:
    - '{"question": "taken", "step": 7, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 20, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    trace/addition-only/generated-d385f550:
    - '{"question": "forwarded", "step": 7, "exchanges": {"subject": [0]}, "given": {"paths": {"sync-event": "added", "sync-evenz": "added"}}}'
    - '{"question": "forwarded", "step": 20, "exchanges": {"subject": [1], "earlier": [0]}, "given": {"paths": {"Sync_evenz2": "added"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "sync-event"}}, {"type": "tool_addition", "tool": {"type": "tool_reference", "name": "sync-evenz"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "Be brief.", "tools": [{"name": "sync_event", "description": "Sync the event.", "input_schema": {"type": "object", "properties": {"dryRun": {"type": "array", "items": {"type": "number", "minimum": 0, "maximum": 1}}}, "required": ["dryRun"], "additionalProperties": false}}, {"name": "sync-event", "description": "Get the user.", "input_schema": {"type": "object", "properties": {"dryRun": {"type": "object", "properties": {"title": {"type": "string", "format": "date-time"}}, "required": ["title"]}}}, "defer_loading": true}, {"name": "sync-evenz", "description": "Move the page.", "input_schema": {"type": "object", "properties": {"page_size": {"maxLength": 40, "minLength": 1, "title": "Page Size", "type": "string"}}, "required": ["page_size"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_60", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 289, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}, {"type": "text", "text": "Turn 8."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 9."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "Sync_evenz2"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "Be brief.", "tools": [{"name": "Sync_evenz", "description": "List the file.", "input_schema": {"type": "object", "properties": {}}}, {"name": "find-task", "description": "Find the task.", "input_schema": {"type": "object", "properties": {"description": {"type": "string", "enum": ["\u4e2d\u6587", "fran\u00e7ais"], "description": "\u539f\u6587 \ud83c\udf10"}}, "required": ["description"]}}, {"name": "get_event", "description": "Get the event.", "input_schema": {"type": "object", "properties": {"dryRun": {"type": "string", "format": "date-time"}}, "additionalProperties": false}}, {"name": "Sync_evenz2", "description": "Move the event.", "input_schema": {"type": "object", "properties": {"id": {"type": "array", "items": {"type": "string", "enum": ["\u4e2d\u6587", "fran\u00e7ais"]}, "description": "\u539f\u6587 \ud83c\udf10"}}}, "defer_loading": true}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_61", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 278, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
