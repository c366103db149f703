version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: "{\"model\":\"to-openai\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"editUser\",\"description\":\"Edit the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"default\":false,\"description\":\"What to use.\",\"title\":\"Mode\",\"type\":\"boolean\"},\"type\":{\"description\":\"原文 \U0001F310\",\"items\":{\"anyOf\":[{\"type\":\"string\",\"format\":\"date-time\"},{\"type\":\"null\"}],\"default\":null},\"title\":\"Type\",\"type\":\"array\"}}}},{\"name\":\"find_chart\",\"description\":\"List the note.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\"}},\"required\":[\"dryRun\"]}},{\"name\":\"mcp__app__send_page\",\"description\":\"Send the page.\\n\\nUse `id` if known.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"integer\"}},\"required\":[\"description\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 4.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 5.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00012\",\"name\":\"sync_file\",\"input\":{}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00012\",\"content\":\"done\"}]}],\"stream\":true}"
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

        data: {"type":"message_start","message":{"id":"msg_538330d6-6d43-40fa-abd5-b101a5cfb4f1","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 322, "output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
metadata:
  observations:
    accept/unsupported/generated-7cba2ca4:
    - '{"question": "taken", "step": 12, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    trace/unsupported/generated-7cba2ca4:
    - '{"question": "forwarded", "step": 12, "exchanges": {"subject": [0]}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: "{\"model\":\"reference\",\"input\":[{\"type\":\"message\",\"role\":\"developer\",\"content\":[{\"type\":\"input_text\",\"text\":\"You are a test agent.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 1.\"},{\"type\":\"input_text\",\"text\":\"Turn 2.\"}]},{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"OK.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 3.\"}]},{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"OK.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 4.\"}]},{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"OK.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 5.\"}]},{\"type\":\"function_call\",\"call_id\":\"call00012\",\"name\":\"sync_file\",\"arguments\":\"{}\"},{\"type\":\"function_call_output\",\"call_id\":\"call00012\",\"output\":\"done\"}],\"include\":[\"reasoning.encrypted_content\"],\"max_output_tokens\":16,\"stream\":true,\"tools\":[{\"type\":\"function\",\"name\":\"editUser\",\"strict\":false,\"description\":\"Edit the user.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"mode\":{\"default\":false,\"description\":\"What to use.\",\"title\":\"Mode\",\"type\":\"boolean\"},\"type\":{\"description\":\"原文 \U0001F310\",\"items\":{\"anyOf\":[{\"type\":\"string\",\"format\":\"date-time\"},{\"type\":\"null\"}],\"default\":null},\"title\":\"Type\",\"type\":\"array\"}}}},{\"type\":\"function\",\"name\":\"find_chart\",\"strict\":false,\"description\":\"List the note.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\"}},\"required\":[\"dryRun\"]}},{\"type\":\"function\",\"name\":\"mcp__app__send_page\",\"strict\":false,\"description\":\"Send the page.\\n\\nUse `id` if known.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"integer\"}},\"required\":[\"description\"]}}]}"
        response:
          status: 200
          text: 'event: response.created

            data: {"type": "response.created", "response": {"id": "resp_52", "object": "response", "created_at": 0, "status": "in_progress", "incomplete_details": null, "model": "reference", "output": [], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": null}, "sequence_number": 0}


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

            data: {"type": "response.completed", "response": {"id": "resp_52", "object": "response", "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_52", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 322, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 323}}, "sequence_number": 6}


            '
          headers:
            content-type: text/event-stream
