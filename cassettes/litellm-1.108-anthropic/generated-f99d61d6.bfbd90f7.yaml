version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"list_page","description":"List the page.","input_schema":{"type":"object","properties":{"description":{"type":"string","pattern":"^[a-z]+$"},"id":{"type":"string","minLength":1,"maxLength":40}},"required":["description","id"]}},{"name":"sync-order","description":"Sync the order.","input_schema":{"type":"object","properties":{"mode":{"type":"string","pattern":"^[a-z]+$"},"type":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null}},"required":["mode","type"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}],"stream":true}'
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
      - req_reference_97
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_97","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":218,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK."}}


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
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"list_page","description":"List the page.","input_schema":{"required":["description","id"],"properties":{"description":{"type":"string","pattern":"^[a-z]+$"},"id":{"type":"string","minLength":1,"maxLength":40}},"type":"object"}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_find_order","description":"Find the order.","input_schema":{"type":"object","properties":{"id":{"type":"boolean","default":false,"description":"Such as \"a\\b\".\nNot <c>."},"path":{"type":"string","format":"date-time"}}}},{"name":"sync_note","description":"Sync the note.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string"},"type":{"type":"string","pattern":"^[a-z]+$"}},"required":["dryRun"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_doc_get_user","description":"Get the user.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_doc_get_user"}}]}],"stream":true}'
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
      - req_reference_98
      content-type:
      - text/event-stream; charset=utf-8
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_98","type":"message","role":"assistant","model":"to-anthropic","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":412,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "OK."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"output_tokens": 1}}


        event: message_stop

        data: {"type": "message_stop"}


        '
metadata:
  observations:
    accept/addition-only/generated-f99d61d6:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 7, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    trace/addition-only/generated-f99d61d6:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
    - '{"question": "forwarded", "step": 7, "exchanges": {"earlier": [0], "subject": [1]}, "given": {"paths": {"list_page": "changed", "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_doc_get_user": "added"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "list_page", "description": "List the page.", "input_schema": {"type": "object", "properties": {"description": {"type": "string", "pattern": "^[a-z]+$"}, "id": {"type": "string", "minLength": 1, "maxLength": 40}}, "required": ["description", "id"]}}, {"name": "sync-order", "description": "Sync the order.", "input_schema": {"type": "object", "properties": {"mode": {"type": "string", "pattern": "^[a-z]+$"}, "type": {"anyOf": [{"type": "string"}, {"type": "null"}], "default": null}}, "required": ["mode", "type"]}}]}'
    '1':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_doc_get_user"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": true, "system": "You are a test agent.", "tools": [{"name": "list_page", "description": "List the page.", "input_schema": {"required": ["description", "id"], "properties": {"description": {"type": "string", "pattern": "^[a-z]+$"}, "id": {"type": "string", "minLength": 1, "maxLength": 40}}, "type": "object"}}, {"name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_find_order", "description": "Find the order.", "input_schema": {"type": "object", "properties": {"id": {"type": "boolean", "default": false, "description": "Such as \"a\\b\".\nNot <c>."}, "path": {"type": "string", "format": "date-time"}}}}, {"name": "sync_note", "description": "Sync the note.", "input_schema": {"type": "object", "properties": {"dryRun": {"type": "string"}, "type": {"type": "string", "pattern": "^[a-z]+$"}}, "required": ["dryRun"]}}, {"name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_doc_get_user", "description": "Get the user.", "input_schema": {"type": "object", "properties": {}}, "defer_loading": true}]}'
