version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"Be brief.\",\"tools\":[{\"name\":\"Edit_chart\",\"description\":\"Move the note.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"path\":{\"anyOf\":[{\"type\":\"integer\"},{\"type\":\"null\"}],\"default\":null}},\"required\":[\"path\"]},\"description\":\"What to use.\"}}}},{\"name\":\"edit-chart2\",\"description\":\"Find the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"},\"description\":{\"type\":\"integer\",\"description\":\"原文 \U0001F310\"},\"page_size\":{\"$ref\":\"#/$defs/Item\"}},\"additionalProperties\":false,\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"]}},\"additionalProperties\":false}}}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"},{\"type\":\"text\",\"text\":\"Turn 4.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 5.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 6.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 7.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 8.\"}]}],\"stream\":true}"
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

        data: {"type": "message_start", "message": {"id": "msg_46", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 365, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
    accept/unsupported/generated-c28e293c:
    - '{"question": "taken", "step": 21, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    trace/unsupported/generated-c28e293c:
    - '{"question": "forwarded", "step": 21, "exchanges": {"subject": [0]}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}, {"type": "text", "text": "Turn 4."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 5."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 6."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 7."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 8."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "Be brief.", "tools": [{"name": "Edit_chart", "description": "Move the note.", "input_schema": {"type": "object", "properties": {"dryRun": {"type": "array", "items": {"type": "object", "properties": {"path": {"anyOf": [{"type": "integer"}, {"type": "null"}], "default": null}}, "required": ["path"]}, "description": "What to use."}}}}, {"name": "edit-chart2", "description": "Find the order.", "input_schema": {"type": "object", "properties": {"path": {"type": "string", "pattern": "^[a-z]+$"}, "description": {"type": "integer", "description": "\u539f\u6587 \ud83c\udf10"}, "page_size": {"$ref": "#/$defs/Item"}}, "additionalProperties": false, "$defs": {"Item": {"type": "object", "properties": {"id": {"type": "string", "enum": ["open", "closed"]}}, "additionalProperties": false}}}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_46", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 365, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
