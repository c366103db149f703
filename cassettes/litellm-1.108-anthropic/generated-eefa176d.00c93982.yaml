version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"Get_file","description":"Tag the order.","input_schema":{"type":"object","properties":{"type":{"type":"string"},"note":{"type":"string"}},"additionalProperties":false}},{"name":"mcp__app__get_note","description":"Get the file.","input_schema":{"type":"object","properties":{"title":{"properties":{"page_size":{"enum":["中文","français"],"title":"Page Size","type":"string"},"description":{"properties":{"type":{"description":"As the user gave it.","enum":["中文","français"],"title":"Type","type":"string"}},"required":["type"],"title":"Description","type":"object"}},"required":["page_size","description"],"title":"Title","type":"object"},"description":{"maxLength":40,"minLength":1,"title":"Description","type":"string"},"mode":{"maximum":50,"minimum":1,"title":"Mode","type":"integer"}},"required":["title"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."},{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__app__get_note"}}]}]}'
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
      content-type:
      - application/json
    body:
      string: '{"id":"msg_62","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":409,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"mcp__app__move_page\",\"description\":\"Move the page.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"anyOf\":[{\"type\":\"number\",\"minimum\":0,\"maximum\":1},{\"type\":\"null\"}],\"default\":null,\"description\":\"原文 \U0001F310\"}},\"required\":[\"description\"]}},{\"name\":\"Get_file2\",\"description\":\"Sync the note.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"description\":\"As the user gave it.\",\"title\":\"Path\",\"type\":\"string\"}}},\"defer_loading\":true},{\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_edit_user\",\"description\":\"Edit the user. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"anyOf\":[{\"type\":\"boolean\"},{\"type\":\"null\"}],\"default\":null}},\"required\":[\"dryRun\"]},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"},{\"type\":\"text\",\"text\":\"Turn 6.\"},{\"type\":\"text\",\"text\":\"Turn 7.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 8.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00020\",\"name\":\"send_task\",\"input\":{\"mode\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00020\",\"content\":\"done\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"Get_file2\"}},{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_edit_user\"}}]}]}"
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
      content-type:
      - application/json
    body:
      string: '{"id":"msg_66","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":347,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"Mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_edit_user","description":"Send the event.","input_schema":{"type":"object","properties":{"query":{"anyOf":[{"type":"string"},{"type":"integer"}]},"path":{"type":"string","minLength":1,"maxLength":40,"description":"Such as \"a\\b\".\nNot <c>."}},"required":["query","path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."},{"type":"text","text":"Turn 9."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 10."}]}]}'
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
      - application/json
    body:
      string: '{"id":"msg_67","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":196,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}'
metadata:
  observations:
    accept/addition-only/generated-eefa176d:
    - '{"question": "taken", "step": 9, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 20, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 27, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    trace/addition-only/generated-eefa176d:
    - '{"question": "forwarded", "step": 9, "exchanges": {"subject": [0]}, "given": {"paths": {"Get_file": "changed", "mcp__app__get_note": "added"}}}'
    - '{"question": "forwarded", "step": 20, "exchanges": {"subject": [1], "earlier": [0]}, "given": {"paths": {"Get_file2": "added", "mcp__app__move_page": "changed", "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_edit_user": "added"}}}'
    - '{"question": "forwarded", "step": 27, "exchanges": {"subject": [2], "earlier": [0, 1]}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}, {"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 5."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "mcp__app__get_note"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "Get_file", "description": "Tag the order.", "input_schema": {"type": "object", "properties": {"type": {"type": "string"}, "note": {"type": "string"}}, "additionalProperties": false}}, {"name": "mcp__app__get_note", "description": "Get the file.", "input_schema": {"type": "object", "properties": {"title": {"properties": {"page_size": {"enum": ["\u4e2d\u6587", "fran\u00e7ais"], "title": "Page Size", "type": "string"}, "description": {"properties": {"type": {"description": "As the user gave it.", "enum": ["\u4e2d\u6587", "fran\u00e7ais"], "title": "Type", "type": "string"}}, "required": ["type"], "title": "Description", "type": "object"}}, "required": ["page_size", "description"], "title": "Title", "type": "object"}, "description": {"maxLength": 40, "minLength": 1, "title": "Description", "type": "string"}, "mode": {"maximum": 50, "minimum": 1, "title": "Mode", "type": "integer"}}, "required": ["title"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: '{"id": "msg_62", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 409, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
    '1':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}, {"type": "text", "text": "Turn 6."}, {"type": "text", "text": "Turn 7."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 8."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00020", "name": "send_task", "input": {"mode": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00020", "content": "done"}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "Get_file2"}}, {"type": "tool_addition", "tool": {"type": "tool_reference", "name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_edit_user"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "mcp__app__move_page", "description": "Move the page.", "input_schema": {"type": "object", "properties": {"description": {"anyOf": [{"type": "number", "minimum": 0, "maximum": 1}, {"type": "null"}], "default": null, "description": "\u539f\u6587 \ud83c\udf10"}}, "required": ["description"]}}, {"name": "Get_file2", "description": "Sync the note.", "input_schema": {"type": "object", "properties": {"path": {"description": "As the user gave it.", "title": "Path", "type": "string"}}}, "defer_loading": true}, {"name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_edit_user", "description": "Edit the user. \u00dcbersetzt \u00b7 \u7ffb\u8bd1 \ud83c\udf10", "input_schema": {"type": "object", "properties": {"dryRun": {"anyOf": [{"type": "boolean"}, {"type": "null"}], "default": null}}, "required": ["dryRun"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: '{"id": "msg_66", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 347, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
    '2':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}, {"type": "text", "text": "Turn 9."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 10."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "Mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_edit_user", "description": "Send the event.", "input_schema": {"type": "object", "properties": {"query": {"anyOf": [{"type": "string"}, {"type": "integer"}]}, "path": {"type": "string", "minLength": 1, "maxLength": 40, "description": "Such as \"a\\b\".\nNot <c>."}}, "required": ["query", "path"]}}]}'
        response:
          status: 200
          text: '{"id": "msg_67", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 196, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
