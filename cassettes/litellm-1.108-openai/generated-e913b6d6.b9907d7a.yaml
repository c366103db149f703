version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"Mcp__app__tag_order","description":"Tag the file.","input_schema":{"type":"object","properties":{"mode":{"anyOf":[{"type":"string","enum":["中文","français"]},{"type":"null"}],"default":null},"path":{"type":"array","items":{"$ref":"#/$defs/Item"}}},"required":["mode"],"$defs":{"Item":{"type":"object","properties":{"page_size":{"type":"string","minLength":1,"maxLength":40}},"required":["page_size"]}}}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_move_chart","description":"Move the chart.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"type":{"anyOf":[{"type":"string","minLength":1,"maxLength":40},{"type":"null"}],"default":null},"id":{"type":"string","format":"date-time"}},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."},{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]}],"stream":true}'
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

        data: {"type":"message_start","message":{"id":"msg_0d6c35ac-6a9a-4d82-b108-eeea6c3df869","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 392, "output_tokens": 1}}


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
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."},{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"stream":true,"tools":[{"type":"function","name":"Mcp__app__tag_order","strict":false,"description":"Tag the file.","parameters":{"type":"object","properties":{"mode":{"anyOf":[{"type":"string","enum":["中文","français"]},{"type":"null"}],"default":null},"path":{"type":"array","items":{"$ref":"#/$defs/Item"}}},"required":["mode"],"$defs":{"Item":{"type":"object","properties":{"page_size":{"type":"string","minLength":1,"maxLength":40}},"required":["page_size"]}}}},{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_move_chart","strict":false,"description":"Move the chart.\n\nUse `id` if known.","parameters":{"type":"object","properties":{"type":{"anyOf":[{"type":"string","minLength":1,"maxLength":40},{"type":"null"}],"default":null},"id":{"type":"string","format":"date-time"}},"additionalProperties":false}}]}'
