version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"findNote","description":"Find the note. Returns JSON.","input_schema":{"type":"object","properties":{}}},{"name":"send-event","description":"Send the event.","input_schema":{"type":"object","properties":{"path":{"title":"Path","type":"string"},"query":{"properties":{"title":{"pattern":"^[a-z]+$","title":"Title","type":"string"}},"required":["title"],"title":"Query","type":"object"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfNzE=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":179,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"moveNote","description":"Send the event.","input_schema":{"type":"object","properties":{"path":{"title":"Path","type":"string"},"query":{"properties":{"title":{"pattern":"^[a-z]+$","title":"Title","type":"string"}},"required":["title"],"title":"Query","type":"object"}},"required":["path"]}},{"name":"send-event","description":"Find the note. Returns JSON.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00004","name":"findNote","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00004","content":"done"}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfNzI=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":198,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
metadata:
  observations:
    accept/unsupported/generated-aac7e9aa:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    trace/unsupported/generated-aac7e9aa:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
    - '{"question": "forwarded", "step": 4, "exchanges": {"earlier": [0], "subject": [1]}, "given": {"paths": {"send-event": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"findNote","strict":false,"description":"Find the note. Returns JSON.","parameters":{"type":"object","properties":{}}},{"type":"function","name":"send-event","strict":false,"description":"Send the event.","parameters":{"type":"object","properties":{"path":{"title":"Path","type":"string"},"query":{"properties":{"title":{"pattern":"^[a-z]+$","title":"Title","type":"string"}},"required":["title"],"title":"Query","type":"object"}},"required":["path"]}}]}'
    '1':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00004","name":"findNote","arguments":"{}"},{"type":"function_call_output","call_id":"call00004","output":"done"}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"moveNote","strict":false,"description":"Send the event.","parameters":{"type":"object","properties":{"path":{"title":"Path","type":"string"},"query":{"properties":{"title":{"pattern":"^[a-z]+$","title":"Title","type":"string"}},"required":["title"],"title":"Query","type":"object"}},"required":["path"]}},{"type":"function","name":"send-event","strict":false,"description":"Find the note. Returns JSON.","parameters":{"type":"object","properties":{}}}]}'
