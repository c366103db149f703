version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"list_note","description":"List the note. Returns JSON.","input_schema":{"type":"object","properties":{"path":{"maxLength":40,"minLength":1,"title":"Path","type":"string"},"type":{"items":{"type":"object","properties":{"mode":{"description":"As the user gave it.","items":{"type":"boolean"},"title":"Mode","type":"array"},"query":{"anyOf":[{"type":"string"},{"type":"object","properties":{"query":{"title":"Query","type":"string"}},"required":["query"]}],"description":"What to use.","title":"Query"}},"required":["mode","query"]},"maxItems":5,"minItems":1,"title":"Type","type":"array"}},"required":["path"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_find_note","description":"Find the note. Returns JSON.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."},{"type":"text","text":"Turn 3."}]}]}'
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
      - stand-in-80
    body:
      string: '{"id":"stand-in-80","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":443,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"list_note","description":"List the note. Returns note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note JSON.","input_schema":{"type":"object","properties":{"path":{"maxLength":40,"minLength":1,"title":"Path","type":"string"},"type":{"items":{"type":"object","properties":{"mode":{"description":"As the user gave it.","items":{"type":"boolean"},"title":"Mode","type":"array"},"query":{"anyOf":[{"type":"string"},{"type":"object","properties":{"query":{"title":"Query","type":"string"}},"required":["query"]}],"description":"What to use.","title":"Query"}},"required":["mode","query"]},"maxItems":5,"minItems":1,"title":"Type","type":"array"}},"required":["path"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_find_note","description":"Find the note. Returns note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note JSON.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."},{"type":"text","text":"Turn 3."}]}]}'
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
      - stand-in-152
    body:
      string: '{"id":"stand-in-152","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":539,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/unsupported/generated-662ff274:
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    deliver/unsupported/generated-662ff274:
    - '{"question": "shown", "step": 5, "exchanges": {"before": [0], "after": [1]}, "given": {"paths": {"list_note": "listed"}, "at_least": 72, "at_most": 120}}'
  exchanges: {}
