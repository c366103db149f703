version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"editNote","description":"Edit the note.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"type":{"type":"object","properties":{"description":{"type":"number","minimum":0,"maximum":1}}}},"required":["type"],"description":"What to use."},"page_size":{"anyOf":[{"type":"string"},{"type":"integer"}]},"mode":{"$ref":"#/$defs/Item"}},"required":["description","page_size","mode"],"$defs":{"Item":{"type":"object","properties":{"page_size":{"type":"integer","description":"As the user gave it."},"type":{"type":"string","description":"Such as \"a\\b\".\nNot <c>."}},"required":["page_size","type"]}}}},{"name":"tagEvent","description":"Tag the event.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}],"stream":true}'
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
      request-id:
      - req_reference_65
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_65","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":335,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}}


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
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"tagEvent","description":"Tag the event.","input_schema":{"type":"object","properties":{}}},{"name":"find_order","description":"Edit the note.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"type":{"type":"object","properties":{"description":{"type":"number","minimum":0,"maximum":1}}}},"required":["type"],"description":"What to use."},"page_size":{"anyOf":[{"type":"string"},{"type":"integer"}]},"mode":{"$ref":"#/$defs/Item"}},"required":["description","page_size","mode"],"$defs":{"Item":{"type":"object","properties":{"page_size":{"type":"integer","description":"As the user gave it."},"type":{"type":"string","description":"Such as \"a\\b\".\nNot <c>."}},"required":["page_size","type"]}}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"find_order"}}]}],"stream":true}'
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
      - req_reference_69
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_69","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":351,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}}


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
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"tagEvent","description":"Tag the event.","input_schema":{"type":"object","properties":{}}},{"name":"editNote","description":"Edit the note. Revised.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"type":{"type":"object","properties":{"description":{"type":"number","minimum":0,"maximum":1}}}},"required":["type"],"description":"What to use."},"page_size":{"anyOf":[{"type":"string"},{"type":"integer"}]},"mode":{"$ref":"#/$defs/Item"}},"required":["description","page_size","mode"],"$defs":{"Item":{"type":"object","properties":{"page_size":{"type":"integer","description":"As the user gave it."},"type":{"type":"string","description":"Such as \"a\\b\".\nNot <c>."}},"required":["page_size","type"]}}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"editNote"}}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"msg_70","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":322,"cache_read_input_tokens":51,"cache_creation_input_tokens":0,"output_tokens":1}}}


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
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"editNote","description":"Edit the note. Revised.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"type":{"type":"object","properties":{"description":{"type":"number","minimum":0,"maximum":1}}}},"required":["type"],"description":"What to use."},"page_size":{"anyOf":[{"type":"string"},{"type":"integer"}]},"mode":{"$ref":"#/$defs/Item"}},"required":["description","page_size","mode"],"$defs":{"Item":{"type":"object","properties":{"page_size":{"type":"integer","description":"As the user gave it."},"type":{"type":"string","description":"Such as \"a\\b\".\nNot <c>."}},"required":["page_size","type"]}}}},{"name":"mcp__app__tag_note","description":"Tag the note.","input_schema":{"type":"object","properties":{},"additionalProperties":false}},{"name":"move_chart","description":"Move the chart.","input_schema":{"type":"object","properties":{"title":{"type":"array","items":{"type":"integer","minimum":1,"maximum":50}},"page_size":{"type":"object","properties":{"type":{"anyOf":[{"type":"string"},{"type":"integer"}]}}},"description":{"type":"object","properties":{"type":{"type":"number","minimum":0,"maximum":1},"id":{"type":"integer"}},"required":["type","id"]}},"required":["title"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."},{"type":"text","text":"Turn 5."}]}],"stream":true}'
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
      request-id:
      - req_reference_71
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_71","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":595,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}}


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
    accept/addition-only/generated-b33dd440:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 7, "exchanges": {"subject": [2]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 10, "exchanges": {"subject": [3]}, "given": {"change": "list"}}'
    trace/addition-only/generated-b33dd440:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "forwarded", "step": 2, "exchanges": {"subject": [1], "earlier": [0]}, "given": {"paths": {"find_order": "added"}}}'
    - '{"question": "forwarded", "step": 7, "exchanges": {"subject": [2], "earlier": [0, 1]}, "given": {"paths": {"editNote": "changed"}}}'
    - '{"question": "forwarded", "step": 10, "exchanges": {"subject": [3], "earlier": [0, 1, 2]}, "given": {"paths": {"editNote": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "editNote", "description": "Edit the note.", "input_schema": {"type": "object", "properties": {"description": {"type": "object", "properties": {"type": {"type": "object", "properties": {"description": {"type": "number", "minimum": 0, "maximum": 1}}}}, "required": ["type"], "description": "What to use."}, "page_size": {"anyOf": [{"type": "string"}, {"type": "integer"}]}, "mode": {"$ref": "#/$defs/Item"}}, "required": ["description", "page_size", "mode"], "$defs": {"Item": {"type": "object", "properties": {"page_size": {"type": "integer", "description": "As the user gave it."}, "type": {"type": "string", "description": "Such as \"a\\b\".\nNot <c>."}}, "required": ["page_size", "type"]}}}}, {"name": "tagEvent", "description": "Tag the event.", "input_schema": {"type": "object", "properties": {}}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_65", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 335, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "find_order"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "tagEvent", "description": "Tag the event.", "input_schema": {"type": "object", "properties": {}}}, {"name": "find_order", "description": "Edit the note.", "input_schema": {"type": "object", "properties": {"description": {"type": "object", "properties": {"type": {"type": "object", "properties": {"description": {"type": "number", "minimum": 0, "maximum": 1}}}}, "required": ["type"], "description": "What to use."}, "page_size": {"anyOf": [{"type": "string"}, {"type": "integer"}]}, "mode": {"$ref": "#/$defs/Item"}}, "required": ["description", "page_size", "mode"], "$defs": {"Item": {"type": "object", "properties": {"page_size": {"type": "integer", "description": "As the user gave it."}, "type": {"type": "string", "description": "Such as \"a\\b\".\nNot <c>."}}, "required": ["page_size", "type"]}}}, "defer_loading": true}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_69", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 351, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "editNote"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "tagEvent", "description": "Tag the event.", "input_schema": {"type": "object", "properties": {}}}, {"name": "editNote", "description": "Edit the note. Revised.", "input_schema": {"type": "object", "properties": {"description": {"type": "object", "properties": {"type": {"type": "object", "properties": {"description": {"type": "number", "minimum": 0, "maximum": 1}}}}, "required": ["type"], "description": "What to use."}, "page_size": {"anyOf": [{"type": "string"}, {"type": "integer"}]}, "mode": {"$ref": "#/$defs/Item"}}, "required": ["description", "page_size", "mode"], "$defs": {"Item": {"type": "object", "properties": {"page_size": {"type": "integer", "description": "As the user gave it."}, "type": {"type": "string", "description": "Such as \"a\\b\".\nNot <c>."}}, "required": ["page_size", "type"]}}}, "defer_loading": true}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_70", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 322, "cache_read_input_tokens": 51, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
    '3':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}, {"type": "text", "text": "Turn 5."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "editNote", "description": "Edit the note. Revised.", "input_schema": {"type": "object", "properties": {"description": {"type": "object", "properties": {"type": {"type": "object", "properties": {"description": {"type": "number", "minimum": 0, "maximum": 1}}}}, "required": ["type"], "description": "What to use."}, "page_size": {"anyOf": [{"type": "string"}, {"type": "integer"}]}, "mode": {"$ref": "#/$defs/Item"}}, "required": ["description", "page_size", "mode"], "$defs": {"Item": {"type": "object", "properties": {"page_size": {"type": "integer", "description": "As the user gave it."}, "type": {"type": "string", "description": "Such as \"a\\b\".\nNot <c>."}}, "required": ["page_size", "type"]}}}}, {"name": "mcp__app__tag_note", "description": "Tag the note.", "input_schema": {"type": "object", "properties": {}, "additionalProperties": false}}, {"name": "move_chart", "description": "Move the chart.", "input_schema": {"type": "object", "properties": {"title": {"type": "array", "items": {"type": "integer", "minimum": 1, "maximum": 50}}, "page_size": {"type": "object", "properties": {"type": {"anyOf": [{"type": "string"}, {"type": "integer"}]}}}, "description": {"type": "object", "properties": {"type": {"type": "number", "minimum": 0, "maximum": 1}, "id": {"type": "integer"}}, "required": ["type", "id"]}}, "required": ["title"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_71", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 595, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
