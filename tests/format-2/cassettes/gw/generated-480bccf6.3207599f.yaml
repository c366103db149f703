version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"mcp__workspace__list_shared_documents_list_shared_doc_move_order","description":"Move the order.","input_schema":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_doc_move_ordez","description":"List the order.","input_schema":{"type":"object","properties":{"description":{"type":"string"}}}},{"name":"tag_page","description":"Tag the page.","input_schema":{"type":"object","properties":{"path":{"description":"Such as \"a\\b\".\nNot <c>.","properties":{"description":{"anyOf":[{"type":"string","pattern":"^[a-z]+$"},{"type":"null"}],"default":null,"title":"Description"},"query":{"anyOf":[{"type":"string"},{"type":"integer"}],"title":"Query"}},"required":["description","query"],"title":"Path","type":"object"},"page_size":{"anyOf":[{"type":"string"},{"type":"object","properties":{"page_size":{"$ref":"#/$defs/Item"}}}],"title":"Page Size"}},"required":["path"],"$defs":{"Item":{"type":"object","properties":{"mode":{"default":false,"title":"Mode","type":"boolean"}}}}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"tag_page"}}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"system","content":[{"type":"tool_removal","tool":{"type":"tool_reference","name":"mcp__workspace__list_shared_documents_list_shared_doc_move_order"}}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type:
      - application/json
      request-id:
      - req_reference_117
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "tool ''mcp__workspace__list_shared_documents_list_shared_doc_move_order'': the name is too long"}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"mcp__workspace__list_shared_documents_list_shared_doc_move_order","description":"Move the order.","input_schema":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_doc_move_ordez","description":"List the order.","input_schema":{"type":"object","properties":{"description":{"type":"string"}}}},{"name":"tag_page","description":"Tag the page.","input_schema":{"type":"object","properties":{"path":{"description":"Such as \"a\\b\".\nNot <c>.","properties":{"description":{"anyOf":[{"type":"string","pattern":"^[a-z]+$"},{"type":"null"}],"default":null,"title":"Description"},"query":{"anyOf":[{"type":"string"},{"type":"integer"}],"title":"Query"}},"required":["description","query"],"title":"Path","type":"object"},"page_size":{"anyOf":[{"type":"string"},{"type":"object","properties":{"page_size":{"$ref":"#/$defs/Item"}}}],"title":"Page Size"}},"required":["path"],"$defs":{"Item":{"type":"object","properties":{"mode":{"default":false,"title":"Mode","type":"boolean"}}}}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"tag_page"}}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"system","content":[{"type":"tool_removal","tool":{"type":"tool_reference","name":"mcp__workspace__list_shared_documents_list_shared_doc_move_order"}}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type:
      - application/json
      request-id:
      - req_reference_129
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "tool ''mcp__workspace__list_shared_documents_list_shared_doc_move_order'': the name is too long"}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"mcp__workspace__list_shared_documents_list_shared_doc_move_order","description":"Move the order.","input_schema":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_doc_move_ordez","description":"List the order.","input_schema":{"type":"object","properties":{"description":{"type":"string"}}}},{"name":"tag_page","description":"Tag the page.","input_schema":{"type":"object","properties":{"path":{"description":"Such as \"a\\b\".\nNot <c>.","properties":{"description":{"anyOf":[{"type":"string","pattern":"^[a-z]+$"},{"type":"null"}],"default":null,"title":"Description"},"query":{"anyOf":[{"type":"string"},{"type":"integer"}],"title":"Query"}},"required":["description","query"],"title":"Path","type":"object"},"page_size":{"anyOf":[{"type":"string"},{"type":"object","properties":{"page_size":{"$ref":"#/$defs/Item"}}}],"title":"Page Size"}},"required":["path"],"$defs":{"Item":{"type":"object","properties":{"mode":{"default":false,"title":"Mode","type":"boolean"}}}}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"tag_page"}}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"system","content":[{"type":"tool_removal","tool":{"type":"tool_reference","name":"mcp__workspace__list_shared_documents_list_shared_doc_move_order"}}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type:
      - application/json
      request-id:
      - req_reference_144
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "tool ''mcp__workspace__list_shared_documents_list_shared_doc_move_order'': the name is too long"}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]}]}'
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
      request-id:
      - req_reference_141
    body:
      string: '{"id": "msg_141", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 11, "cache_read_input_tokens": 85, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
metadata:
  observations:
    accept/in-history/generated-480bccf6:
    - '{"question": "taken", "step": 5, "exchanges": {"failures": [0, 1, 2], "control": [3]}, "given": {"suspect": "tool-list"}}'
    deliver/in-history/generated-480bccf6:
    - '{"question": "taken", "step": 5, "exchanges": {"failures": [0, 1, 2], "control": [3]}, "given": {"suspect": "tool-list"}}'
  exchanges:
    '1':
      attempt: 100
    '2':
      attempt: 101
    '3':
      attempt: 100
