version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"mcp__app__send_user","description":"Send the user.","input_schema":{"type":"object","properties":{"type":{"title":"Type","type":"string"}},"required":["type"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."},{"type":"text","text":"Turn 2."},{"type":"text","text":"Summarise the conversation so far."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfNjY=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":95,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"mcp__app__send_user","description":"Send the user.","input_schema":{"required":["type"],"properties":{"type":{"title":"Type","type":"string"}},"type":"object"}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_list_tasz","description":"Get the page.","input_schema":{"type":"object","properties":{"title":{"type":"boolean"},"mode":{"type":"object","properties":{"page_size":{"type":"string"}},"required":["page_size"]}},"required":["title"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfNjc=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":242,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
metadata:
  observations:
    accept/unsupported/generated-526ed5c7:
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 9, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    trace/unsupported/generated-526ed5c7:
    - '{"question": "forwarded", "step": 5, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
    - '{"question": "forwarded", "step": 9, "exchanges": {"earlier": [0], "subject": [1]}, "given": {"paths": {"mcp__app__send_user": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Summary of the conversation so far."},{"type":"input_text","text":"Turn 2."},{"type":"input_text","text":"Summarise the conversation so far."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"mcp__app__send_user","strict":false,"description":"Send the user.","parameters":{"type":"object","properties":{"type":{"title":"Type","type":"string"}},"required":["type"]}}]}'
    '1':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Summary of the conversation so far."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"mcp__app__send_user","strict":false,"description":"Send the user.","parameters":{"required":["type"],"properties":{"type":{"title":"Type","type":"string"}},"type":"object"}},{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_list_tasz","strict":false,"description":"Get the page.","parameters":{"type":"object","properties":{"title":{"type":"boolean"},"mode":{"type":"object","properties":{"page_size":{"type":"string"}},"required":["page_size"]}},"required":["title"]}}]}'
