version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"Be brief.","tools":[{"name":"find_notz","description":"List the page. Returns JSON.","input_schema":{"type":"object","properties":{"query":{"type":"integer","description":"Such as \"a\\b\".\nNot <c>."}},"required":["query"],"additionalProperties":false}},{"name":"get-user","description":"Get the user.","input_schema":{"type":"object","properties":{"id":{"$ref":"#/$defs/Item"},"title":{"items":{"$ref":"#/$defs/Item"},"maxItems":5,"minItems":1,"title":"Title","type":"array"}},"required":["id","title"],"$defs":{"Item":{"type":"object","properties":{"description":{"description":"As the user gave it.","pattern":"^[a-z]+$","title":"Description","type":"string"},"query":{"maxLength":40,"minLength":1,"title":"Query","type":"string"}},"required":["description"]}}}},{"name":"tag_task","description":"Tag the task.","input_schema":{"type":"object","properties":{"id":{"title":"Id","type":"string"},"page_size":{"maximum":50,"minimum":1,"title":"Page Size","type":"integer"},"title":{"description":"Such as \"a\\b\".\nNot <c>.","enum":["open","closed"],"title":"Title","type":"string"}},"required":["id","page_size","title"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfNzg=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":533,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
metadata:
  observations:
    accept/unsupported/generated-2faabc1a:
    - '{"question": "taken", "step": 7, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    trace/unsupported/generated-2faabc1a:
    - '{"question": "forwarded", "step": 7, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"Be brief."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"find_notz","strict":false,"description":"List the page. Returns JSON.","parameters":{"type":"object","properties":{"query":{"type":"integer","description":"Such as \"a\\b\".\nNot <c>."}},"required":["query"],"additionalProperties":false}},{"type":"function","name":"get-user","strict":false,"description":"Get the user.","parameters":{"type":"object","properties":{"id":{"$ref":"#/$defs/Item"},"title":{"items":{"$ref":"#/$defs/Item"},"maxItems":5,"minItems":1,"title":"Title","type":"array"}},"required":["id","title"],"$defs":{"Item":{"type":"object","properties":{"description":{"description":"As the user gave it.","pattern":"^[a-z]+$","title":"Description","type":"string"},"query":{"maxLength":40,"minLength":1,"title":"Query","type":"string"}},"required":["description"]}}}},{"type":"function","name":"tag_task","strict":false,"description":"Tag the task.","parameters":{"type":"object","properties":{"id":{"title":"Id","type":"string"},"page_size":{"maximum":50,"minimum":1,"title":"Page Size","type":"integer"},"title":{"description":"Such as \"a\\b\".\nNot <c>.","enum":["open","closed"],"title":"Title","type":"string"}},"required":["id","page_size","title"]}}]}'
