version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"Find_chart","description":"Get the note.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__app__tag_chart","description":"Tag the chart.","input_schema":{"type":"object","properties":{"id":{"type":"object","properties":{"mode":{"type":"boolean"}},"required":["mode"],"additionalProperties":false,"description":"What to use."},"dryRun":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"As the user gave it."}},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"sync_event","input":{"path":"text","query":"a","type":"open"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfOTQ=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":210,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
metadata:
  observations:
    accept/unsupported/generated-c9d9e113:
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    trace/unsupported/generated-c9d9e113:
    - '{"question": "forwarded", "step": 4, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00002","name":"sync_event","arguments":"{\"path\": \"text\", \"query\": \"a\", \"type\": \"open\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"Find_chart","strict":false,"description":"Get the note.","parameters":{"type":"object","properties":{}}},{"type":"function","name":"mcp__app__tag_chart","strict":false,"description":"Tag the chart.","parameters":{"type":"object","properties":{"id":{"type":"object","properties":{"mode":{"type":"boolean"}},"required":["mode"],"additionalProperties":false,"description":"What to use."},"dryRun":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"As the user gave it."}},"additionalProperties":false}}]}'
