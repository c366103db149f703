version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit-note","description":"Edit the note.","input_schema":{"type":"object","properties":{"page_size":{"type":"integer"},"query":{"type":"object","properties":{"mode":{"type":"integer","minimum":1,"maximum":50,"description":"Such as \"a\\b\".\nNot <c>."}},"required":["mode"],"description":"What to use."},"type":{"type":"integer","minimum":1,"maximum":50,"description":"What to use."}},"required":["page_size"]}},{"name":"edit-order","description":"Edit the order.","input_schema":{"type":"object","properties":{"page_size":{"type":"number","minimum":0,"maximum":1}},"required":["page_size"]}},{"name":"listPage","description":"List the page.","input_schema":{"type":"object","properties":{"mode":{"type":"string"},"id":{"type":"array","items":{"type":"boolean"}}},"required":["mode","id"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."},{"type":"text","text":"Turn 6."}]}]}'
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
      - stand-in-86
    body:
      string: '{"id":"stand-in-86","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":527,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit-note","description":"Edit the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note.","input_schema":{"type":"object","properties":{"page_size":{"type":"integer"},"query":{"type":"object","properties":{"mode":{"type":"integer","minimum":1,"maximum":50,"description":"Such as \"a\\b\".\nNot <c>."}},"required":["mode"],"description":"What to use."},"type":{"type":"integer","minimum":1,"maximum":50,"description":"What to use."}},"required":["page_size"]}},{"name":"edit-order","description":"Edit the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note order.","input_schema":{"type":"object","properties":{"page_size":{"type":"number","minimum":0,"maximum":1}},"required":["page_size"]}},{"name":"listPage","description":"List the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note page.","input_schema":{"type":"object","properties":{"mode":{"type":"string"},"id":{"type":"array","items":{"type":"boolean"}}},"required":["mode","id"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."},{"type":"text","text":"Turn 6."}]}]}'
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
      - stand-in-157
    body:
      string: '{"id":"stand-in-157","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":671,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/unsupported/generated-6c356392:
    - '{"question": "taken", "step": 6, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    deliver/unsupported/generated-6c356392:
    - '{"question": "shown", "step": 6, "exchanges": {"before": [0], "after": [1]}, "given": {"paths": {"edit-note": "listed"}, "at_least": 120, "at_most": 168}}'
  exchanges: {}
