version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"Mcp__app__tag_page","description":"Edit the file.","input_schema":{"type":"object","properties":{}}},{"name":"getOrder","description":"Get the order.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"path":{"type":"number","minimum":0,"maximum":1},"dryRun":{"type":"object","properties":{"title":{"type":"string","minLength":1,"maxLength":40},"description":{"type":"string","format":"date-time","description":"As the user gave it."}},"additionalProperties":false}},"required":["path"],"additionalProperties":false}},{"name":"mcp__app__tag_page","description":"Tag the page.","input_schema":{"type":"object","properties":{"description":{"enum":["open","closed"],"title":"Description","type":"string"}},"required":["description"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"msg_3dd4dc24-3f7f-4862-a02a-e915e9921459","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 292, "output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"getOrder","description":"Get the order.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"path":{"type":"number","minimum":0,"maximum":1},"dryRun":{"type":"object","properties":{"title":{"type":"string","minLength":1,"maxLength":40},"description":{"type":"string","format":"date-time","description":"As the user gave it."}},"additionalProperties":false}},"required":["path"],"additionalProperties":false}},{"name":"mcp__app__tag_page","description":"Tag the page.","input_schema":{"type":"object","properties":{"description":{"enum":["open","closed","other"],"title":"Description","type":"string"}},"required":["description"]}},{"name":"tagOrder","description":"Edit the file.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00004","name":"getOrder","input":{"path":1,"dryRun":{"title":"text","description":"2025-01-01T00:00:00Z"}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00004","content":"done"}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"msg_34d5bde3-d31a-4d57-a3cf-ed41eaedd63e","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 355, "output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"Be brief.","tools":[{"name":"mcp__app__tag_page","description":"Move the order.","input_schema":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"object","properties":{"title":{"type":"array","items":{"type":"string","minLength":1,"maxLength":40}}},"required":["title"],"additionalProperties":false},"minItems":1,"maxItems":5,"description":"As the user gave it."}},"required":["dryRun"],"additionalProperties":false}},{"name":"mcp__app__tag_task","description":"Tag the task.","input_schema":{"type":"object","properties":{"description":{"type":"integer","minimum":1,"maximum":50}},"required":["description"]}},{"name":"send-page","description":"Send the page.","input_schema":{"type":"object","properties":{},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 9."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 10."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 11."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"msg_7f59416f-9e8a-4e0c-994e-319b7391a4db","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 320, "output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
metadata:
  observations:
    accept/unsupported/generated-c34b0dce:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 28, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    trace/unsupported/generated-c34b0dce:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "forwarded", "step": 4, "exchanges": {"subject": [1], "earlier": [0]}, "given": {"paths": {"mcp__app__tag_page": "changed"}}}'
    - '{"question": "forwarded", "step": 28, "exchanges": {"subject": [2], "earlier": [0, 1]}, "given": {"paths": {"mcp__app__tag_page": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"stream":true,"tools":[{"type":"function","name":"Mcp__app__tag_page","strict":false,"description":"Edit the file.","parameters":{"type":"object","properties":{}}},{"type":"function","name":"getOrder","strict":false,"description":"Get the order.\n\nUse `id` if known.","parameters":{"type":"object","properties":{"path":{"type":"number","minimum":0,"maximum":1},"dryRun":{"type":"object","properties":{"title":{"type":"string","minLength":1,"maxLength":40},"description":{"type":"string","format":"date-time","description":"As the user gave it."}},"additionalProperties":false}},"required":["path"],"additionalProperties":false}},{"type":"function","name":"mcp__app__tag_page","strict":false,"description":"Tag the page.","parameters":{"type":"object","properties":{"description":{"enum":["open","closed"],"title":"Description","type":"string"}},"required":["description"]}}]}'
        response:
          status: 200
          text: 'event: response.created

            data: {"type": "response.created", "response": {"id": "resp_49", "object": "response", "store": false, "created_at": 0, "status": "in_progress", "incomplete_details": null, "model": "reference", "output": [], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": null}, "sequence_number": 0}


            event: response.output_item.added

            data: {"type": "response.output_item.added", "output_index": 0, "item": {"type": "message", "id": "msg_49", "role": "assistant", "status": "completed", "content": []}, "sequence_number": 1}


            event: response.content_part.added

            data: {"type": "response.content_part.added", "part": {"type": "output_text", "text": "", "annotations": []}, "content_index": 0, "item_id": "msg_49", "output_index": 0, "sequence_number": 2}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": "OK", "logprobs": [], "content_index": 0, "item_id": "msg_49", "output_index": 0, "sequence_number": 3}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": ".", "logprobs": [], "content_index": 0, "item_id": "msg_49", "output_index": 0, "sequence_number": 4}


            event: response.output_item.done

            data: {"type": "response.output_item.done", "output_index": 0, "item": {"type": "message", "id": "msg_49", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}, "sequence_number": 5}


            event: response.completed

            data: {"type": "response.completed", "response": {"id": "resp_49", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_49", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 292, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 293}}, "sequence_number": 6}


            '
          headers:
            content-type: text/event-stream
    '1':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00004","name":"getOrder","arguments":"{\"path\": 1, \"dryRun\": {\"title\": \"text\", \"description\": \"2025-01-01T00:00:00Z\"}}"},{"type":"function_call_output","call_id":"call00004","output":"done"}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"stream":true,"tools":[{"type":"function","name":"getOrder","strict":false,"description":"Get the order.\n\nUse `id` if known.","parameters":{"type":"object","properties":{"path":{"type":"number","minimum":0,"maximum":1},"dryRun":{"type":"object","properties":{"title":{"type":"string","minLength":1,"maxLength":40},"description":{"type":"string","format":"date-time","description":"As the user gave it."}},"additionalProperties":false}},"required":["path"],"additionalProperties":false}},{"type":"function","name":"mcp__app__tag_page","strict":false,"description":"Tag the page.","parameters":{"type":"object","properties":{"description":{"enum":["open","closed","other"],"title":"Description","type":"string"}},"required":["description"]}},{"type":"function","name":"tagOrder","strict":false,"description":"Edit the file.","parameters":{"type":"object","properties":{}}}]}'
        response:
          status: 200
          text: 'event: response.created

            data: {"type": "response.created", "response": {"id": "resp_52", "object": "response", "store": false, "created_at": 0, "status": "in_progress", "incomplete_details": null, "model": "reference", "output": [], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": null}, "sequence_number": 0}


            event: response.output_item.added

            data: {"type": "response.output_item.added", "output_index": 0, "item": {"type": "message", "id": "msg_52", "role": "assistant", "status": "completed", "content": []}, "sequence_number": 1}


            event: response.content_part.added

            data: {"type": "response.content_part.added", "part": {"type": "output_text", "text": "", "annotations": []}, "content_index": 0, "item_id": "msg_52", "output_index": 0, "sequence_number": 2}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": "OK", "logprobs": [], "content_index": 0, "item_id": "msg_52", "output_index": 0, "sequence_number": 3}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": ".", "logprobs": [], "content_index": 0, "item_id": "msg_52", "output_index": 0, "sequence_number": 4}


            event: response.output_item.done

            data: {"type": "response.output_item.done", "output_index": 0, "item": {"type": "message", "id": "msg_52", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}, "sequence_number": 5}


            event: response.completed

            data: {"type": "response.completed", "response": {"id": "resp_52", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_52", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 355, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 356}}, "sequence_number": 6}


            '
          headers:
            content-type: text/event-stream
    '2':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"Be brief."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Summary of the conversation so far."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 9."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 10."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 11."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"stream":true,"tools":[{"type":"function","name":"mcp__app__tag_page","strict":false,"description":"Move the order.","parameters":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"object","properties":{"title":{"type":"array","items":{"type":"string","minLength":1,"maxLength":40}}},"required":["title"],"additionalProperties":false},"minItems":1,"maxItems":5,"description":"As the user gave it."}},"required":["dryRun"],"additionalProperties":false}},{"type":"function","name":"mcp__app__tag_task","strict":false,"description":"Tag the task.","parameters":{"type":"object","properties":{"description":{"type":"integer","minimum":1,"maximum":50}},"required":["description"]}},{"type":"function","name":"send-page","strict":false,"description":"Send the page.","parameters":{"type":"object","properties":{},"additionalProperties":false}}]}'
        response:
          status: 200
          text: 'event: response.created

            data: {"type": "response.created", "response": {"id": "resp_55", "object": "response", "store": false, "created_at": 0, "status": "in_progress", "incomplete_details": null, "model": "reference", "output": [], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": null}, "sequence_number": 0}


            event: response.output_item.added

            data: {"type": "response.output_item.added", "output_index": 0, "item": {"type": "message", "id": "msg_55", "role": "assistant", "status": "completed", "content": []}, "sequence_number": 1}


            event: response.content_part.added

            data: {"type": "response.content_part.added", "part": {"type": "output_text", "text": "", "annotations": []}, "content_index": 0, "item_id": "msg_55", "output_index": 0, "sequence_number": 2}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": "OK", "logprobs": [], "content_index": 0, "item_id": "msg_55", "output_index": 0, "sequence_number": 3}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": ".", "logprobs": [], "content_index": 0, "item_id": "msg_55", "output_index": 0, "sequence_number": 4}


            event: response.output_item.done

            data: {"type": "response.output_item.done", "output_index": 0, "item": {"type": "message", "id": "msg_55", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}, "sequence_number": 5}


            event: response.completed

            data: {"type": "response.completed", "response": {"id": "resp_55", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_55", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 320, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 321}}, "sequence_number": 6}


            '
          headers:
            content-type: text/event-stream
