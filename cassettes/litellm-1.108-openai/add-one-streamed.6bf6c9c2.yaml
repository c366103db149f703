version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"msg_ffd23f36-9ce0-4707-af3c-694491a989cd","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 0, "output_tokens": 1, "cache_read_input_tokens": 66}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"msg_c8932e48-85ad-49db-a1d2-13347a2191ee","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 0, "output_tokens": 1, "cache_read_input_tokens": 125}}


        event: message_stop

        data: {"type": "message_stop"}


        '
metadata:
  observations:
    accept/unsupported/add-one-streamed:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    trace/unsupported/add-one-streamed:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "forwarded", "step": 2, "exchanges": {"subject": [1], "earlier": [0]}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"stream":true,"tools":[{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}]}'
        response:
          status: 200
          text: 'event: response.created

            data: {"type": "response.created", "response": {"id": "resp_3", "object": "response", "store": false, "created_at": 0, "status": "in_progress", "incomplete_details": null, "model": "reference", "output": [], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": null}, "sequence_number": 0}


            event: response.output_item.added

            data: {"type": "response.output_item.added", "output_index": 0, "item": {"type": "message", "id": "msg_3", "role": "assistant", "status": "completed", "content": []}, "sequence_number": 1}


            event: response.content_part.added

            data: {"type": "response.content_part.added", "part": {"type": "output_text", "text": "", "annotations": []}, "content_index": 0, "item_id": "msg_3", "output_index": 0, "sequence_number": 2}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": "OK", "logprobs": [], "content_index": 0, "item_id": "msg_3", "output_index": 0, "sequence_number": 3}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": ".", "logprobs": [], "content_index": 0, "item_id": "msg_3", "output_index": 0, "sequence_number": 4}


            event: response.output_item.done

            data: {"type": "response.output_item.done", "output_index": 0, "item": {"type": "message", "id": "msg_3", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}, "sequence_number": 5}


            event: response.completed

            data: {"type": "response.completed", "response": {"id": "resp_3", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_3", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 66, "input_tokens_details": {"cached_tokens": 66, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 67}}, "sequence_number": 6}


            '
          headers:
            content-type: text/event-stream
    '1':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"stream":true,"tools":[{"type":"function","name":"grep","strict":false,"description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}]}'
        response:
          status: 200
          text: 'event: response.created

            data: {"type": "response.created", "response": {"id": "resp_11", "object": "response", "store": false, "created_at": 0, "status": "in_progress", "incomplete_details": null, "model": "reference", "output": [], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": null}, "sequence_number": 0}


            event: response.output_item.added

            data: {"type": "response.output_item.added", "output_index": 0, "item": {"type": "message", "id": "msg_11", "role": "assistant", "status": "completed", "content": []}, "sequence_number": 1}


            event: response.content_part.added

            data: {"type": "response.content_part.added", "part": {"type": "output_text", "text": "", "annotations": []}, "content_index": 0, "item_id": "msg_11", "output_index": 0, "sequence_number": 2}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": "OK", "logprobs": [], "content_index": 0, "item_id": "msg_11", "output_index": 0, "sequence_number": 3}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": ".", "logprobs": [], "content_index": 0, "item_id": "msg_11", "output_index": 0, "sequence_number": 4}


            event: response.output_item.done

            data: {"type": "response.output_item.done", "output_index": 0, "item": {"type": "message", "id": "msg_11", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}, "sequence_number": 5}


            event: response.completed

            data: {"type": "response.completed", "response": {"id": "resp_11", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_11", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 125, "input_tokens_details": {"cached_tokens": 125, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 126}}, "sequence_number": 6}


            '
          headers:
            content-type: text/event-stream
