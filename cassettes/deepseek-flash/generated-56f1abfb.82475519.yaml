version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit_file","description":"Edit the file.","input_schema":{"type":"object","properties":{"id":{"type":"string","enum":["open","closed"]}},"required":["id"]}},{"name":"syncOrder","description":"Sync the order.","input_schema":{"type":"object","properties":{"type":{"type":"object","properties":{"mode":{"type":"integer","minimum":1,"maximum":50}},"required":["mode"]},"title":{"type":"integer","minimum":1,"maximum":50,"description":"As the user gave it."},"description":{"type":"string"}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 8."}]}]}'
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
      - stand-in-65
    body:
      string: '{"id":"stand-in-65","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":297,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"syncOrder","description":"Sync the order.","input_schema":{"type":"object","properties":{"type":{"type":"object","properties":{"mode":{"type":"integer","minimum":1,"maximum":50}},"required":["mode"]},"title":{"type":"integer","minimum":1,"maximum":50,"description":"As the user gave it."},"description":{"type":"string"}}}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_sync_order","description":"Edit the file.","input_schema":{"type":"object","properties":{"id":{"type":"string","enum":["open","closed"]}},"required":["id"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 8."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00019","name":"syncOrder","input":{"type":{"mode":1},"title":1,"description":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00019","content":"done"}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_sync_order"}}]}]}'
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
      request-id:
      - stand-in-69
    body:
      string: '{"id":"stand-in-69","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":488,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit_file","description":"Sync the order.","input_schema":{"type":"object","properties":{"type":{"type":"object","properties":{"mode":{"type":"integer","minimum":1,"maximum":50}},"required":["mode"]},"title":{"type":"integer","minimum":1,"maximum":50,"description":"As the user gave it."},"description":{"type":"string"}}}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_sync_order","description":"Edit the file.","input_schema":{"type":"object","properties":{"id":{"type":"string","enum":["open","closed"]}},"required":["id"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 8."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00019","name":"syncOrder","input":{"type":{"mode":1},"title":1,"description":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00019","content":"done"},{"type":"text","text":"Turn 9."}]}]}'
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
      - stand-in-73
    body:
      string: '{"id":"stand-in-73","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":482,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit_file","description":"Sync the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note order.","input_schema":{"type":"object","properties":{"type":{"type":"object","properties":{"mode":{"type":"integer","minimum":1,"maximum":50}},"required":["mode"]},"title":{"type":"integer","minimum":1,"maximum":50,"description":"As the user gave it."},"description":{"type":"string"}}}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_sync_order","description":"Edit the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","input_schema":{"type":"object","properties":{"id":{"type":"string","enum":["open","closed"]}},"required":["id"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 8."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00019","name":"syncOrder","input":{"type":{"mode":1},"title":1,"description":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00019","content":"done"},{"type":"text","text":"Turn 9."}]}]}'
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
      - stand-in-118
    body:
      string: '{"id":"stand-in-118","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":578,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/addition-only/generated-56f1abfb:
    - '{"question": "taken", "step": 17, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 19, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 22, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    deliver/addition-only/generated-56f1abfb:
    - '{"question": "shown", "step": 22, "exchanges": {"before": [2], "after": [3]}, "given": {"paths": {"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_sync_order": "listed", "edit_file": "changed"}, "at_least": 72, "at_most": 120}}'
  exchanges: {}
