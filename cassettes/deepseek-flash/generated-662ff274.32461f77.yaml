version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit-order","description":"Edit the order.","input_schema":{"type":"object","properties":{"title":{"description":"Such as \"a\\b\".\nNot <c>.","maximum":1,"minimum":0,"title":"Title","type":"number"}}}},{"name":"mcp__app__find_page","description":"Find the page.","input_schema":{"type":"object","properties":{"id":{"type":"array","items":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null},"minItems":1,"maxItems":5},"path":{"type":"boolean"}}}},{"name":"edit_order","description":"Get the event.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"edit_order"}}]}]}'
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
      - stand-in-93
    body:
      string: '{"id":"stand-in-93","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":342,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"list_note","description":"List the note. Returns JSON.","input_schema":{"type":"object","properties":{"path":{"maxLength":40,"minLength":1,"title":"Path","type":"string"},"type":{"items":{"type":"object","properties":{"mode":{"description":"As the user gave it.","items":{"type":"boolean"},"title":"Mode","type":"array"},"query":{"anyOf":[{"type":"string"},{"type":"object","properties":{"query":{"title":"Query","type":"string"}},"required":["query"]}],"description":"What to use.","title":"Query"}},"required":["mode","query"]},"maxItems":5,"minItems":1,"title":"Type","type":"array"}},"required":["path"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_find_note","description":"Find the note. Returns JSON.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."},{"type":"text","text":"Turn 3."}]}]}'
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
      - stand-in-97
    body:
      string: '{"id":"stand-in-97","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":443,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit-order","description":"Edit the order.","input_schema":{"type":"object","properties":{"title":{"description":"Such as \"a\\b\".\nNot <c>.","maximum":1,"minimum":0,"title":"Title","type":"number"}}}},{"name":"mcp__app__find_page","description":"Find the page.","input_schema":{"type":"object","properties":{"id":{"type":"array","items":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null},"minItems":1,"maxItems":5},"path":{"type":"boolean"}}}},{"name":"edit_order","description":"Get the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note event.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"edit_order"}}]}]}'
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
      - stand-in-176
    body:
      string: '{"id":"stand-in-176","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":100,"cache_creation_input_tokens":0,"cache_read_input_tokens":555,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"list_note","description":"List the note. Returns note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note JSON.","input_schema":{"type":"object","properties":{"path":{"maxLength":40,"minLength":1,"title":"Path","type":"string"},"type":{"items":{"type":"object","properties":{"mode":{"description":"As the user gave it.","items":{"type":"boolean"},"title":"Mode","type":"array"},"query":{"anyOf":[{"type":"string"},{"type":"object","properties":{"query":{"title":"Query","type":"string"}},"required":["query"]}],"description":"What to use.","title":"Query"}},"required":["mode","query"]},"maxItems":5,"minItems":1,"title":"Type","type":"array"}},"required":["path"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_find_note","description":"Find the note. Returns note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note JSON.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."},{"type":"text","text":"Turn 3."}]}]}'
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
      - stand-in-180
    body:
      string: '{"id":"stand-in-180","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":539,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/addition-only/generated-662ff274:
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    deliver/addition-only/generated-662ff274:
    - '{"question": "shown", "step": 2, "exchanges": {"before": [0], "after": [2]}, "given": {"paths": {"edit_order": "added", "": "withheld"}, "at_least": 24, "at_most": 72}}'
    - '{"question": "shown", "step": 5, "exchanges": {"before": [1], "after": [3]}, "given": {"paths": {"list_note": "listed"}, "at_least": 72, "at_most": 120}}'
  exchanges: {}
