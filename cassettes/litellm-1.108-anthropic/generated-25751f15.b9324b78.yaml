version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"listUser","description":"List the user.","input_schema":{"type":"object","properties":{}}},{"name":"find-task","description":"Find the task.","input_schema":{"type":"object","properties":{"title":{"type":"array","items":{"type":"string","enum":["open","closed"]}}},"additionalProperties":false},"defer_loading":true},{"name":"listUsez","description":"Tag the event.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"id":{"type":"boolean","default":false}},"required":["id"],"description":"As the user gave it."}},"required":["description"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"listUser","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"find-task"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"listUsez"}}]}],"stream":true}'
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
      - req_reference_73
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_73","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":227,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}}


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
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"Be brief.\",\"tools\":[{\"name\":\"editTask\",\"description\":\"Edit the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"items\":{\"type\":\"object\",\"properties\":{\"type\":{\"items\":{\"type\":\"integer\"},\"maxItems\":5,\"minItems\":1,\"title\":\"Type\",\"type\":\"array\"}},\"required\":[\"type\"]},\"title\":\"Description\",\"type\":\"array\"},\"title\":{\"title\":\"Title\",\"type\":\"integer\"}},\"required\":[\"description\"]}},{\"name\":\"find-task\",\"description\":\"Find the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"]}}},\"additionalProperties\":false}},{\"name\":\"get_user\",\"description\":\"Get the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}}},{\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_send_file\",\"description\":\"Send the file. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"items\":{\"type\":\"string\"},\"title\":\"Query\",\"type\":\"array\"},\"id\":{\"title\":\"Id\",\"type\":\"string\"},\"description\":{\"properties\":{\"description\":{\"description\":\"原文 \U0001F310\",\"title\":\"Description\",\"type\":\"integer\"}},\"title\":\"Description\",\"type\":\"object\"}}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00002\",\"name\":\"listUser\",\"input\":{}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00002\",\"content\":\"done\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 4.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_send_file\"}}]}],\"stream\":true}"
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
      - req_reference_80
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_80","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":501,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}}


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
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"Be brief.\",\"tools\":[{\"name\":\"editTask\",\"description\":\"Edit the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"items\":{\"type\":\"object\",\"properties\":{\"type\":{\"items\":{\"type\":\"integer\"},\"maxItems\":5,\"minItems\":1,\"title\":\"Type\",\"type\":\"array\"}},\"required\":[\"type\"]},\"title\":\"Description\",\"type\":\"array\"},\"title\":{\"title\":\"Title\",\"type\":\"integer\"}},\"required\":[\"description\"]}},{\"name\":\"find-task\",\"description\":\"Find the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"]}}},\"additionalProperties\":false}},{\"name\":\"get_user\",\"description\":\"Get the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}}},{\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_list_note\",\"description\":\"List the note.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"type\":\"array\",\"items\":{\"type\":\"boolean\",\"default\":false},\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"}},\"required\":[\"page_size\"],\"additionalProperties\":false}},{\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_send_file\",\"description\":\"Send the file. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"items\":{\"type\":\"string\"},\"title\":\"Query\",\"type\":\"array\"},\"id\":{\"title\":\"Id\",\"type\":\"string\"},\"description\":{\"properties\":{\"description\":{\"description\":\"原文 \U0001F310\",\"title\":\"Description\",\"type\":\"integer\"}},\"title\":\"Description\",\"type\":\"object\"}}}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"},{\"type\":\"text\",\"text\":\"Turn 5.\"}]}],\"stream\":true}"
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
      - req_reference_81
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_81","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":348,"cache_read_input_tokens":257,"cache_creation_input_tokens":0,"output_tokens":1}}}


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
    accept/addition-only/generated-25751f15:
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 10, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 14, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    trace/addition-only/generated-25751f15:
    - '{"question": "forwarded", "step": 2, "exchanges": {"subject": [0]}, "given": {"paths": {"find-task": "added", "listUsez": "added"}}}'
    - '{"question": "forwarded", "step": 10, "exchanges": {"subject": [1], "earlier": [0]}, "given": {"paths": {"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_send_file": "added"}}}'
    - '{"question": "forwarded", "step": 14, "exchanges": {"subject": [2], "earlier": [0, 1]}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00002", "name": "listUser", "input": {}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00002", "content": "done"}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "find-task"}}, {"type": "tool_addition", "tool": {"type": "tool_reference", "name": "listUsez"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "listUser", "description": "List the user.", "input_schema": {"type": "object", "properties": {}}}, {"name": "find-task", "description": "Find the task.", "input_schema": {"type": "object", "properties": {"title": {"type": "array", "items": {"type": "string", "enum": ["open", "closed"]}}}, "additionalProperties": false}, "defer_loading": true}, {"name": "listUsez", "description": "Tag the event.", "input_schema": {"type": "object", "properties": {"description": {"type": "object", "properties": {"id": {"type": "boolean", "default": false}}, "required": ["id"], "description": "As the user gave it."}}, "required": ["description"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_73", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 227, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00002", "name": "listUser", "input": {}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00002", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_send_file"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "Be brief.", "tools": [{"name": "editTask", "description": "Edit the task.", "input_schema": {"type": "object", "properties": {"description": {"items": {"type": "object", "properties": {"type": {"items": {"type": "integer"}, "maxItems": 5, "minItems": 1, "title": "Type", "type": "array"}}, "required": ["type"]}, "title": "Description", "type": "array"}, "title": {"title": "Title", "type": "integer"}}, "required": ["description"]}}, {"name": "find-task", "description": "Find the task.", "input_schema": {"type": "object", "properties": {"title": {"type": "array", "items": {"type": "string", "enum": ["open", "closed"]}}}, "additionalProperties": false}}, {"name": "get_user", "description": "Get the user.", "input_schema": {"type": "object", "properties": {}}}, {"name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_send_file", "description": "Send the file. \u00dcbersetzt \u00b7 \u7ffb\u8bd1 \ud83c\udf10", "input_schema": {"type": "object", "properties": {"query": {"items": {"type": "string"}, "title": "Query", "type": "array"}, "id": {"title": "Id", "type": "string"}, "description": {"properties": {"description": {"description": "\u539f\u6587 \ud83c\udf10", "title": "Description", "type": "integer"}}, "title": "Description", "type": "object"}}}, "defer_loading": true}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_80", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 501, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}, {"type": "text", "text": "Turn 5."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "Be brief.", "tools": [{"name": "editTask", "description": "Edit the task.", "input_schema": {"type": "object", "properties": {"description": {"items": {"type": "object", "properties": {"type": {"items": {"type": "integer"}, "maxItems": 5, "minItems": 1, "title": "Type", "type": "array"}}, "required": ["type"]}, "title": "Description", "type": "array"}, "title": {"title": "Title", "type": "integer"}}, "required": ["description"]}}, {"name": "find-task", "description": "Find the task.", "input_schema": {"type": "object", "properties": {"title": {"type": "array", "items": {"type": "string", "enum": ["open", "closed"]}}}, "additionalProperties": false}}, {"name": "get_user", "description": "Get the user.", "input_schema": {"type": "object", "properties": {}}}, {"name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_list_note", "description": "List the note.", "input_schema": {"type": "object", "properties": {"page_size": {"type": "array", "items": {"type": "boolean", "default": false}, "description": "Such as \"a\\b\".\nNot <c>."}}, "required": ["page_size"], "additionalProperties": false}}, {"name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_send_file", "description": "Send the file. \u00dcbersetzt \u00b7 \u7ffb\u8bd1 \ud83c\udf10", "input_schema": {"type": "object", "properties": {"query": {"items": {"type": "string"}, "title": "Query", "type": "array"}, "id": {"title": "Id", "type": "string"}, "description": {"properties": {"description": {"description": "\u539f\u6587 \ud83c\udf10", "title": "Description", "type": "integer"}}, "title": "Description", "type": "object"}}}}]}'
        response:
          status: 200
          text: 'event: message_start

            data: {"type": "message_start", "message": {"id": "msg_81", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [], "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 348, "cache_read_input_tokens": 257, "cache_creation_input_tokens": 0, "output_tokens": 1}}}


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
