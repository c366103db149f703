version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: "{\"model\":\"to-openai\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"find_task\",\"description\":\"Find the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"boolean\"}},\"required\":[\"dryRun\"]}},{\"name\":\"mcp__app__send_file\",\"description\":\"Send the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"null\"}],\"default\":null,\"description\":\"原文 \U0001F310\",\"title\":\"Query\"}},\"required\":[\"query\"]}},{\"name\":\"tagNote\",\"description\":\"Sync the chart.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"],\"description\":\"原文 \U0001F310\"}},\"additionalProperties\":false}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]}],\"stream\":true}"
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

        data: {"type":"message_start","message":{"id":"msg_6a68cea1-e131-4b0d-b9ee-e9388f4af724","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 237, "output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: "{\"model\":\"to-openai\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"find_task\",\"description\":\"Find the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"boolean\"}},\"required\":[\"dryRun\"]}},{\"name\":\"mcp__app__send_file\",\"description\":\"Send the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"null\"}],\"default\":null,\"description\":\"原文 \U0001F310\",\"title\":\"Query\"}},\"required\":[\"query\"]}},{\"name\":\"tagNote\",\"description\":\"Sync the chart. Revised.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"],\"description\":\"原文 \U0001F310\"}},\"additionalProperties\":false}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]}],\"stream\":true}"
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

        data: {"type":"message_start","message":{"id":"msg_4b3b8ee1-0822-408e-bc1e-23baeea950a9","type":"message","role":"assistant","content":[],"model":"to-openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 102, "output_tokens": 1, "cache_read_input_tokens": 148}}


        event: message_stop

        data: {"type": "message_stop"}


        '
metadata:
  observations:
    accept/unsupported/generated-f63afdc9:
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    trace/unsupported/generated-f63afdc9:
    - '{"question": "forwarded", "step": 3, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
    - '{"question": "forwarded", "step": 5, "exchanges": {"earlier": [0], "subject": [1]}, "given": {"paths": {"tagNote": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: "{\"model\":\"reference\",\"input\":[{\"type\":\"message\",\"role\":\"developer\",\"content\":[{\"type\":\"input_text\",\"text\":\"You are a test agent.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 1.\"},{\"type\":\"input_text\",\"text\":\"Turn 2.\"}]}],\"include\":[\"reasoning.encrypted_content\"],\"max_output_tokens\":16,\"stream\":true,\"tools\":[{\"type\":\"function\",\"name\":\"find_task\",\"strict\":false,\"description\":\"Find the task.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"boolean\"}},\"required\":[\"dryRun\"]}},{\"type\":\"function\",\"name\":\"mcp__app__send_file\",\"strict\":false,\"description\":\"Send the file.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"query\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"null\"}],\"default\":null,\"description\":\"原文 \U0001F310\",\"title\":\"Query\"}},\"required\":[\"query\"]}},{\"type\":\"function\",\"name\":\"tagNote\",\"strict\":false,\"description\":\"Sync the chart.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"],\"description\":\"原文 \U0001F310\"}},\"additionalProperties\":false}}]}"
    '1':
      upstream:
        path: /v1/responses
        headers: {}
        body: "{\"model\":\"reference\",\"input\":[{\"type\":\"message\",\"role\":\"developer\",\"content\":[{\"type\":\"input_text\",\"text\":\"You are a test agent.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 1.\"},{\"type\":\"input_text\",\"text\":\"Turn 2.\"}]},{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"OK.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 3.\"}]}],\"include\":[\"reasoning.encrypted_content\"],\"max_output_tokens\":16,\"stream\":true,\"tools\":[{\"type\":\"function\",\"name\":\"find_task\",\"strict\":false,\"description\":\"Find the task.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"boolean\"}},\"required\":[\"dryRun\"]}},{\"type\":\"function\",\"name\":\"mcp__app__send_file\",\"strict\":false,\"description\":\"Send the file.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"query\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"null\"}],\"default\":null,\"description\":\"原文 \U0001F310\",\"title\":\"Query\"}},\"required\":[\"query\"]}},{\"type\":\"function\",\"name\":\"tagNote\",\"strict\":false,\"description\":\"Sync the chart. Revised.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"],\"description\":\"原文 \U0001F310\"}},\"additionalProperties\":false}}]}"
