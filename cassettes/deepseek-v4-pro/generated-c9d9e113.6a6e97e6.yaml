version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"Find_chart","description":"Get the note.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__app__tag_chart","description":"Tag the chart.","input_schema":{"type":"object","properties":{"id":{"type":"object","properties":{"mode":{"type":"boolean"}},"required":["mode"],"additionalProperties":false,"description":"What to use."},"dryRun":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"As the user gave it."}},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"sync_event","input":{"path":"text","query":"a","type":"open"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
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
      - stand-in-104
    body:
      string: '{"id":"stand-in-104","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":409,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"Find_chart","description":"Get the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__app__tag_chart","description":"Tag the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note chart.","input_schema":{"type":"object","properties":{"id":{"type":"object","properties":{"mode":{"type":"boolean"}},"required":["mode"],"additionalProperties":false,"description":"What to use."},"dryRun":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"As the user gave it."}},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"sync_event","input":{"path":"text","query":"a","type":"open"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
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
      - stand-in-169
    body:
      string: '{"id":"stand-in-169","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":505,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/unsupported/generated-c9d9e113:
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    deliver/unsupported/generated-c9d9e113:
    - '{"question": "shown", "step": 4, "exchanges": {"before": [0], "after": [1]}, "given": {"paths": {"Find_chart": "listed"}, "at_least": 72, "at_most": 120}}'
  exchanges: {}
