version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"list-file","description":"List the file.","input_schema":{"type":"object","properties":{"dryRun":{"type":"integer","minimum":1,"maximum":50},"mode":{"type":"string","minLength":1,"maxLength":40}},"additionalProperties":false}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_list_file","description":"List the file.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"msg_c8c0b97f-9269-4542-80eb-76c8212eae43","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 180, "output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"list-file","description":"List the file.","input_schema":{"type":"object","properties":{"dryRun":{"type":"integer","minimum":1,"maximum":50},"mode":{"type":"string","minLength":1,"maxLength":40}},"additionalProperties":false}},{"name":"mcp__app__edit_page","description":"Edit the page.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_list_file","description":"List the file.\n\nUse `id` if known. Revised.","input_schema":{"type":"object","properties":{},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_list_file","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":"done"}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"msg_e3ce3745-af2f-472e-9b5a-0df0841f3c55","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 186, "output_tokens": 1, "cache_read_input_tokens": 86}}


        event: message_stop

        data: {"type": "message_stop"}


        '
metadata:
  observations:
    accept/unsupported/generated-e7b1b183:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    trace/unsupported/generated-e7b1b183:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
    - '{"question": "forwarded", "step": 5, "exchanges": {"earlier": [0], "subject": [1]}, "given": {"paths": {"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_list_file": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"stream":true,"tools":[{"type":"function","name":"list-file","strict":false,"description":"List the file.","parameters":{"type":"object","properties":{"dryRun":{"type":"integer","minimum":1,"maximum":50},"mode":{"type":"string","minLength":1,"maxLength":40}},"additionalProperties":false}},{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_list_file","strict":false,"description":"List the file.\n\nUse `id` if known.","parameters":{"type":"object","properties":{},"additionalProperties":false}}]}'
    '1':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00005","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_list_file","arguments":"{}"},{"type":"function_call_output","call_id":"call00005","output":"done"}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"stream":true,"tools":[{"type":"function","name":"list-file","strict":false,"description":"List the file.","parameters":{"type":"object","properties":{"dryRun":{"type":"integer","minimum":1,"maximum":50},"mode":{"type":"string","minLength":1,"maxLength":40}},"additionalProperties":false}},{"type":"function","name":"mcp__app__edit_page","strict":false,"description":"Edit the page.","parameters":{"type":"object","properties":{}}},{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_list_file","strict":false,"description":"List the file.\n\nUse `id` if known. Revised.","parameters":{"type":"object","properties":{},"additionalProperties":false}}]}'
