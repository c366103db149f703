version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_move_ordez","description":"List the order.","input_schema":{"type":"object","properties":{"description":{"type":"string"}}}},{"name":"tag_page","description":"Tag the page.","input_schema":{"type":"object","properties":{"path":{"description":"Such as \"a\\b\".\nNot <c>.","properties":{"description":{"anyOf":[{"type":"string","pattern":"^[a-z]+$"},{"type":"null"}],"default":null,"title":"Description"},"query":{"anyOf":[{"type":"string"},{"type":"integer"}],"title":"Query"}},"required":["description","query"],"title":"Path","type":"object"},"page_size":{"anyOf":[{"type":"string"},{"type":"object","properties":{"page_size":{"$ref":"#/$defs/Item"}}}],"title":"Page Size"}},"required":["path"],"$defs":{"Item":{"type":"object","properties":{"mode":{"default":false,"title":"Mode","type":"boolean"}}}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfNjE=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":456,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
metadata:
  observations:
    accept/unsupported/generated-caa1e73a:
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    trace/unsupported/generated-caa1e73a:
    - '{"question": "forwarded", "step": 5, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_d_move_ordez","strict":false,"description":"List the order.","parameters":{"type":"object","properties":{"description":{"type":"string"}}}},{"type":"function","name":"tag_page","strict":false,"description":"Tag the page.","parameters":{"type":"object","properties":{"path":{"description":"Such as \"a\\b\".\nNot <c>.","properties":{"description":{"anyOf":[{"type":"string","pattern":"^[a-z]+$"},{"type":"null"}],"default":null,"title":"Description"},"query":{"anyOf":[{"type":"string"},{"type":"integer"}],"title":"Query"}},"required":["description","query"],"title":"Path","type":"object"},"page_size":{"anyOf":[{"type":"string"},{"type":"object","properties":{"page_size":{"$ref":"#/$defs/Item"}}}],"title":"Page Size"}},"required":["path"],"$defs":{"Item":{"type":"object","properties":{"mode":{"default":false,"title":"Mode","type":"boolean"}}}}}}]}'
