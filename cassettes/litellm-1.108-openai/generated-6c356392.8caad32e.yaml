version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"edit-note","description":"Edit the note.","input_schema":{"type":"object","properties":{"page_size":{"type":"integer"},"query":{"type":"object","properties":{"mode":{"type":"integer","minimum":1,"maximum":50,"description":"Such as \"a\\b\".\nNot <c>."}},"required":["mode"],"description":"What to use."},"type":{"type":"integer","minimum":1,"maximum":50,"description":"What to use."}},"required":["page_size"]}},{"name":"edit-order","description":"Edit the order.","input_schema":{"type":"object","properties":{"page_size":{"type":"number","minimum":0,"maximum":1}},"required":["page_size"]}},{"name":"listPage","description":"List the page.","input_schema":{"type":"object","properties":{"mode":{"type":"string"},"id":{"type":"array","items":{"type":"boolean"}}},"required":["mode","id"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."},{"type":"text","text":"Turn 6."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfODY=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":395,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
metadata:
  observations:
    accept/unsupported/generated-6c356392:
    - '{"question": "taken", "step": 6, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    trace/unsupported/generated-6c356392:
    - '{"question": "forwarded", "step": 6, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 5."},{"type":"input_text","text":"Turn 6."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"edit-note","strict":false,"description":"Edit the note.","parameters":{"type":"object","properties":{"page_size":{"type":"integer"},"query":{"type":"object","properties":{"mode":{"type":"integer","minimum":1,"maximum":50,"description":"Such as \"a\\b\".\nNot <c>."}},"required":["mode"],"description":"What to use."},"type":{"type":"integer","minimum":1,"maximum":50,"description":"What to use."}},"required":["page_size"]}},{"type":"function","name":"edit-order","strict":false,"description":"Edit the order.","parameters":{"type":"object","properties":{"page_size":{"type":"number","minimum":0,"maximum":1}},"required":["page_size"]}},{"type":"function","name":"listPage","strict":false,"description":"List the page.","parameters":{"type":"object","properties":{"mode":{"type":"string"},"id":{"type":"array","items":{"type":"boolean"}}},"required":["mode","id"]}}]}'
