version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"list_note","description":"List the note. Returns JSON.","input_schema":{"type":"object","properties":{"path":{"maxLength":40,"minLength":1,"title":"Path","type":"string"},"type":{"items":{"type":"object","properties":{"mode":{"description":"As the user gave it.","items":{"type":"boolean"},"title":"Mode","type":"array"},"query":{"anyOf":[{"type":"string"},{"type":"object","properties":{"query":{"title":"Query","type":"string"}},"required":["query"]}],"description":"What to use.","title":"Query"}},"required":["mode","query"]},"maxItems":5,"minItems":1,"title":"Type","type":"array"}},"required":["path"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_find_note","description":"Find the note. Returns JSON.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."},{"type":"text","text":"Turn 3."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfNjI=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":378,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
metadata:
  observations:
    accept/unsupported/generated-662ff274:
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    trace/unsupported/generated-662ff274:
    - '{"question": "forwarded", "step": 5, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."},{"type":"input_text","text":"Turn 3."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"list_note","strict":false,"description":"List the note. Returns JSON.","parameters":{"type":"object","properties":{"path":{"maxLength":40,"minLength":1,"title":"Path","type":"string"},"type":{"items":{"type":"object","properties":{"mode":{"description":"As the user gave it.","items":{"type":"boolean"},"title":"Mode","type":"array"},"query":{"anyOf":[{"type":"string"},{"type":"object","properties":{"query":{"title":"Query","type":"string"}},"required":["query"]}],"description":"What to use.","title":"Query"}},"required":["mode","query"]},"maxItems":5,"minItems":1,"title":"Type","type":"array"}},"required":["path"]}},{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_find_note","strict":false,"description":"Find the note. Returns JSON.","parameters":{"type":"object","properties":{}}}]}'
