version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: "{\"model\":\"to-openai\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"mcp__app__move_task\",\"description\":\"Move the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"},\"id\":{\"$ref\":\"#/$defs/Item\"}},\"required\":[\"type\",\"id\"],\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"string\",\"description\":\"原文 \U0001F310\"}},\"required\":[\"query\"]}}}},{\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_sync_note\",\"description\":\"Sync the note. Returns JSON.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"integer\"}]}}}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]}],\"stream\":true}"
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

        data: {"type":"message_start","message":{"id":"msg_0e8a35d0-7e6e-48e1-bf6d-ea43c34d5541","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 271, "output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_sync_note","description":"Move the page.","input_schema":{"type":"object","properties":{"mode":{"type":"string","format":"date-time"},"id":{"type":"string","minLength":1,"maxLength":40}},"required":["mode"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"mcp__app__move_task","input":{"type":"a","id":{"query":"text"}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00004","name":"findUser","input":{"description":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00004","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00006","name":"findUser","input":{"description":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00006","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"msg_3ac1defe-2f06-4009-845c-7f1d80701599","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 225, "output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
metadata:
  observations:
    accept/unsupported/generated-df5d0b7d:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 8, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    trace/unsupported/generated-df5d0b7d:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "forwarded", "step": 8, "exchanges": {"subject": [1], "earlier": [0]}, "given": {"paths": {"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_sync_note": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: "{\"model\":\"reference\",\"input\":[{\"type\":\"message\",\"role\":\"developer\",\"content\":[{\"type\":\"input_text\",\"text\":\"You are a test agent.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 1.\"}]}],\"include\":[\"reasoning.encrypted_content\"],\"max_output_tokens\":16,\"stream\":true,\"tools\":[{\"type\":\"function\",\"name\":\"mcp__app__move_task\",\"strict\":false,\"description\":\"Move the task.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"},\"id\":{\"$ref\":\"#/$defs/Item\"}},\"required\":[\"type\",\"id\"],\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"string\",\"description\":\"原文 \U0001F310\"}},\"required\":[\"query\"]}}}},{\"type\":\"function\",\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_sync_note\",\"strict\":false,\"description\":\"Sync the note. Returns JSON.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"id\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"integer\"}]}}}}]}"
        response:
          status: 200
          text: 'event: response.created

            data: {"type": "response.created", "response": {"id": "resp_47", "object": "response", "created_at": 0, "status": "in_progress", "incomplete_details": null, "model": "reference", "output": [], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": null}, "sequence_number": 0}


            event: response.output_item.added

            data: {"type": "response.output_item.added", "output_index": 0, "item": {"type": "message", "id": "msg_47", "role": "assistant", "status": "completed", "content": []}, "sequence_number": 1}


            event: response.content_part.added

            data: {"type": "response.content_part.added", "part": {"type": "output_text", "text": "", "annotations": []}, "content_index": 0, "item_id": "msg_47", "output_index": 0, "sequence_number": 2}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": "OK", "logprobs": [], "content_index": 0, "item_id": "msg_47", "output_index": 0, "sequence_number": 3}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": ".", "logprobs": [], "content_index": 0, "item_id": "msg_47", "output_index": 0, "sequence_number": 4}


            event: response.output_item.done

            data: {"type": "response.output_item.done", "output_index": 0, "item": {"type": "message", "id": "msg_47", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}, "sequence_number": 5}


            event: response.completed

            data: {"type": "response.completed", "response": {"id": "resp_47", "object": "response", "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_47", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 271, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 272}}, "sequence_number": 6}


            '
          headers:
            content-type: text/event-stream
    '1':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00002","name":"mcp__app__move_task","arguments":"{\"type\": \"a\", \"id\": {\"query\": \"text\"}}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00004","name":"findUser","arguments":"{\"description\": \"text\"}"},{"type":"function_call_output","call_id":"call00004","output":"done"},{"type":"function_call","call_id":"call00006","name":"findUser","arguments":"{\"description\": \"text\"}"},{"type":"function_call_output","call_id":"call00006","output":"done"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"stream":true,"tools":[{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_sync_note","strict":false,"description":"Move the page.","parameters":{"type":"object","properties":{"mode":{"type":"string","format":"date-time"},"id":{"type":"string","minLength":1,"maxLength":40}},"required":["mode"]}}]}'
        response:
          status: 200
          text: 'event: response.created

            data: {"type": "response.created", "response": {"id": "resp_54", "object": "response", "created_at": 0, "status": "in_progress", "incomplete_details": null, "model": "reference", "output": [], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": null}, "sequence_number": 0}


            event: response.output_item.added

            data: {"type": "response.output_item.added", "output_index": 0, "item": {"type": "message", "id": "msg_54", "role": "assistant", "status": "completed", "content": []}, "sequence_number": 1}


            event: response.content_part.added

            data: {"type": "response.content_part.added", "part": {"type": "output_text", "text": "", "annotations": []}, "content_index": 0, "item_id": "msg_54", "output_index": 0, "sequence_number": 2}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": "OK", "logprobs": [], "content_index": 0, "item_id": "msg_54", "output_index": 0, "sequence_number": 3}


            event: response.output_text.delta

            data: {"type": "response.output_text.delta", "delta": ".", "logprobs": [], "content_index": 0, "item_id": "msg_54", "output_index": 0, "sequence_number": 4}


            event: response.output_item.done

            data: {"type": "response.output_item.done", "output_index": 0, "item": {"type": "message", "id": "msg_54", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}, "sequence_number": 5}


            event: response.completed

            data: {"type": "response.completed", "response": {"id": "resp_54", "object": "response", "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_54", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 225, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 226}}, "sequence_number": 6}


            '
          headers:
            content-type: text/event-stream
