version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: "{\"model\":\"to-openai\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"find_note\",\"description\":\"Find the note. Returns JSON.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"]}},\"required\":[\"page_size\"]}},{\"name\":\"list_note\",\"description\":\"List the note. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"description\":\"As the user gave it.\",\"maxLength\":40,\"minLength\":1,\"title\":\"Title\",\"type\":\"string\"}},\"required\":[\"title\"]}},{\"name\":\"sync_event\",\"description\":\"Sync the event.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"}},\"required\":[\"mode\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00002\",\"name\":\"syncEvent\",\"input\":{}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00002\",\"content\":\"done\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]}],\"stream\":true}"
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

        data: {"type":"message_start","message":{"id":"msg_dcc9614a-ffaf-488f-a682-0108be51106e","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 274, "output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
metadata:
  observations:
    accept/unsupported/generated-e3c4764c:
    - '{"question": "taken", "step": 6, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    trace/unsupported/generated-e3c4764c:
    - '{"question": "forwarded", "step": 6, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: "{\"model\":\"reference\",\"input\":[{\"type\":\"message\",\"role\":\"developer\",\"content\":[{\"type\":\"input_text\",\"text\":\"You are a test agent.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 1.\"}]},{\"type\":\"function_call\",\"call_id\":\"call00002\",\"name\":\"syncEvent\",\"arguments\":\"{}\"},{\"type\":\"function_call_output\",\"call_id\":\"call00002\",\"output\":\"done\"},{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"OK.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 2.\"}]},{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"OK.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 3.\"}]}],\"include\":[\"reasoning.encrypted_content\"],\"max_output_tokens\":16,\"stream\":true,\"tools\":[{\"type\":\"function\",\"name\":\"find_note\",\"strict\":false,\"description\":\"Find the note. Returns JSON.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"]}},\"required\":[\"page_size\"]}},{\"type\":\"function\",\"name\":\"list_note\",\"strict\":false,\"description\":\"List the note. Übersetzt · 翻译 \U0001F310\",\"parameters\":{\"type\":\"object\",\"properties\":{\"title\":{\"description\":\"As the user gave it.\",\"maxLength\":40,\"minLength\":1,\"title\":\"Title\",\"type\":\"string\"}},\"required\":[\"title\"]}},{\"type\":\"function\",\"name\":\"sync_event\",\"strict\":false,\"description\":\"Sync the event.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"mode\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"}},\"required\":[\"mode\"]}}]}"
