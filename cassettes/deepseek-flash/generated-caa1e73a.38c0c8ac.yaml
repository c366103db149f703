version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_move_ordez","description":"List the order.","input_schema":{"type":"object","properties":{"description":{"type":"string"}}}},{"name":"tag_page","description":"Tag the page.","input_schema":{"type":"object","properties":{"path":{"description":"Such as \"a\\b\".\nNot <c>.","properties":{"description":{"anyOf":[{"type":"string","pattern":"^[a-z]+$"},{"type":"null"}],"default":null,"title":"Description"},"query":{"anyOf":[{"type":"string"},{"type":"integer"}],"title":"Query"}},"required":["description","query"],"title":"Path","type":"object"},"page_size":{"anyOf":[{"type":"string"},{"type":"object","properties":{"page_size":{"$ref":"#/$defs/Item"}}}],"title":"Page Size"}},"required":["path"],"$defs":{"Item":{"type":"object","properties":{"mode":{"default":false,"title":"Mode","type":"boolean"}}}}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"tag_page"}}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]}]}'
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
      - stand-in-90
    body:
      string: '{"id":"stand-in-90","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":566,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_move_ordez","description":"List the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note order.","input_schema":{"type":"object","properties":{"description":{"type":"string"}}}},{"name":"tag_page","description":"Tag the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note page.","input_schema":{"type":"object","properties":{"path":{"description":"Such as \"a\\b\".\nNot <c>.","properties":{"description":{"anyOf":[{"type":"string","pattern":"^[a-z]+$"},{"type":"null"}],"default":null,"title":"Description"},"query":{"anyOf":[{"type":"string"},{"type":"integer"}],"title":"Query"}},"required":["description","query"],"title":"Path","type":"object"},"page_size":{"anyOf":[{"type":"string"},{"type":"object","properties":{"page_size":{"$ref":"#/$defs/Item"}}}],"title":"Page Size"}},"required":["path"],"$defs":{"Item":{"type":"object","properties":{"mode":{"default":false,"title":"Mode","type":"boolean"}}}}},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"tag_page"}}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]}]}'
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
      - stand-in-173
    body:
      string: '{"id":"stand-in-173","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":662,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/addition-only/generated-caa1e73a:
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    deliver/addition-only/generated-caa1e73a:
    - '{"question": "shown", "step": 5, "exchanges": {"before": [0], "after": [1]}, "given": {"paths": {"tag_page": "added", "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_move_ordez": "listed", "": "withheld"}, "at_least": 72, "at_most": 120}}'
  exchanges: {}
