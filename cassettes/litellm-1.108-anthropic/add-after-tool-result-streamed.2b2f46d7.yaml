version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}],"stream":true}'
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
      - req_reference_3
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_3","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_read_input_tokens":63,"cache_creation_input_tokens":0,"output_tokens":1}}}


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
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"grep"}}]}],"stream":true}'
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
      - req_reference_27
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_27","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_read_input_tokens":131,"cache_creation_input_tokens":0,"output_tokens":1}}}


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
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"grep"}}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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
      - req_reference_31
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_31","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_read_input_tokens":142,"cache_creation_input_tokens":0,"output_tokens":1}}}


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
    accept/addition-only/add-after-tool-result-streamed:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [2]}}'
    trace/addition-only/add-after-tool-result-streamed:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "forwarded", "step": 2, "exchanges": {"subject": [1], "earlier": [0]}, "given": {"paths": {"grep": "added"}}}'
    - '{"question": "forwarded", "step": 3, "exchanges": {"subject": [2], "earlier": [0, 1]}, "given": {"paths": {"grep": "added"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_3", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 63, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00002", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00002", "content": "done"}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "grep"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "grep", "description": "Search file contents.", "input_schema": {"type": "object", "properties": {"pattern": {"type": "string"}}, "required": ["pattern"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_27", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 131, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00002", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00002", "content": "done"}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "grep"}}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "grep", "description": "Search file contents.", "input_schema": {"type": "object", "properties": {"pattern": {"type": "string"}}, "required": ["pattern"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_31", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 142, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
