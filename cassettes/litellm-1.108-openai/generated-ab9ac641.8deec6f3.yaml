version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"find_user","description":"Find the user.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"string","format":"date-time"}},"id":{"type":"boolean","default":false,"description":"What to use."}}},"type":{"type":"string"}},"required":["description"]}},{"name":"get_chart","description":"Get the chart.","input_schema":{"type":"object","properties":{"page_size":{"enum":["open","closed"],"title":"Page Size","type":"string"}},"required":["page_size"]}},{"name":"mcp__app__sync_page","description":"Sync the page.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string","enum":["中文","français"]}},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfOTM=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":303,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"find_user","description":"Find the user.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"string","format":"date-time"}},"id":{"type":"boolean","default":false,"description":"What to use."}}},"type":{"type":"string"}},"required":["description"]}},{"name":"get_chart","description":"Get the chart.","input_schema":{"type":"object","properties":{"page_size":{"enum":["open","closed"],"title":"Page Size","type":"string"}},"required":["page_size"]}},{"name":"mcp__app__sync_page","description":"Sync the page.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string","enum":["中文","français","other"]}},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."},{"type":"text","text":"Turn 2."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfOTY=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":94,"output_tokens":1,"cache_read_input_tokens":216},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"edit-note","description":"Sync the page.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string","enum":["中文","français","other"]}},"additionalProperties":false}},{"name":"get_chart","description":"Get the chart.","input_schema":{"type":"object","properties":{"page_size":{"enum":["open","closed"],"title":"Page Size","type":"string"}},"required":["page_size"]}},{"name":"mcp__app__sync_page","description":"Find the user.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"string","format":"date-time"}},"id":{"type":"boolean","default":false,"description":"What to use."}}},"type":{"type":"string"}},"required":["description"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."},{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."},{"type":"text","text":"Turn 4."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfOTc=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":324,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
metadata:
  observations:
    accept/unsupported/generated-ab9ac641:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 9, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    trace/unsupported/generated-ab9ac641:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
    - '{"question": "forwarded", "step": 3, "exchanges": {"earlier": [0], "subject": [1]}, "given": {"paths": {"mcp__app__sync_page": "changed"}}}'
    - '{"question": "forwarded", "step": 9, "exchanges": {"earlier": [0, 1], "subject": [2]}, "given": {"paths": {"mcp__app__sync_page": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"find_user","strict":false,"description":"Find the user.","parameters":{"type":"object","properties":{"description":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"string","format":"date-time"}},"id":{"type":"boolean","default":false,"description":"What to use."}}},"type":{"type":"string"}},"required":["description"]}},{"type":"function","name":"get_chart","strict":false,"description":"Get the chart.","parameters":{"type":"object","properties":{"page_size":{"enum":["open","closed"],"title":"Page Size","type":"string"}},"required":["page_size"]}},{"type":"function","name":"mcp__app__sync_page","strict":false,"description":"Sync the page.","parameters":{"type":"object","properties":{"dryRun":{"type":"string","enum":["中文","français"]}},"additionalProperties":false}}]}'
    '1':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."},{"type":"input_text","text":"Turn 2."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"find_user","strict":false,"description":"Find the user.","parameters":{"type":"object","properties":{"description":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"string","format":"date-time"}},"id":{"type":"boolean","default":false,"description":"What to use."}}},"type":{"type":"string"}},"required":["description"]}},{"type":"function","name":"get_chart","strict":false,"description":"Get the chart.","parameters":{"type":"object","properties":{"page_size":{"enum":["open","closed"],"title":"Page Size","type":"string"}},"required":["page_size"]}},{"type":"function","name":"mcp__app__sync_page","strict":false,"description":"Sync the page.","parameters":{"type":"object","properties":{"dryRun":{"type":"string","enum":["中文","français","other"]}},"additionalProperties":false}}]}'
    '2':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."},{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."},{"type":"input_text","text":"Turn 4."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"edit-note","strict":false,"description":"Sync the page.","parameters":{"type":"object","properties":{"dryRun":{"type":"string","enum":["中文","français","other"]}},"additionalProperties":false}},{"type":"function","name":"get_chart","strict":false,"description":"Get the chart.","parameters":{"type":"object","properties":{"page_size":{"enum":["open","closed"],"title":"Page Size","type":"string"}},"required":["page_size"]}},{"type":"function","name":"mcp__app__sync_page","strict":false,"description":"Find the user.","parameters":{"type":"object","properties":{"description":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"string","format":"date-time"}},"id":{"type":"boolean","default":false,"description":"What to use."}}},"type":{"type":"string"}},"required":["description"]}}]}'
