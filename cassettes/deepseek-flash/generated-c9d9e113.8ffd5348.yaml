version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"mcp__app__tag_chart","description":"Tag the chart.","input_schema":{"type":"object","properties":{"id":{"type":"object","properties":{"mode":{"type":"boolean"}},"required":["mode"],"additionalProperties":false,"description":"What to use."},"dryRun":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"As the user gave it."}},"additionalProperties":false}},{"name":"Find_chart","description":"Get the note.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"find_chart","description":"Find the chart.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"sync_event","input":{"path":"text","query":"a","type":"open"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"Find_chart"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"find_chart"}}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      request-id:
      - stand-in-123
    body:
      string: '{"id":"stand-in-123","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":431,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"mcp__app__tag_chart","description":"Tag the chart.","input_schema":{"type":"object","properties":{"id":{"type":"object","properties":{"mode":{"type":"boolean"}},"required":["mode"],"additionalProperties":false,"description":"What to use."},"dryRun":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"As the user gave it."}},"additionalProperties":false}},{"name":"Find_chart","description":"Get the note.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"sync_event","input":{"path":"text","query":"a","type":"open"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"Find_chart"}}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      request-id:
      - stand-in-127
    body:
      string: '{"id":"stand-in-127","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":37,"cache_creation_input_tokens":0,"cache_read_input_tokens":644,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"mcp__app__tag_chart","description":"Tag the chart.","input_schema":{"type":"object","properties":{"id":{"type":"object","properties":{"mode":{"type":"boolean"}},"required":["mode"],"additionalProperties":false,"description":"What to use."},"dryRun":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"As the user gave it."}},"additionalProperties":false}},{"name":"Find_chart","description":"Get the note.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"find_chart","description":"Find the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note chart.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"sync_event","input":{"path":"text","query":"a","type":"open"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"Find_chart"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"find_chart"}}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      request-id:
      - stand-in-198
    body:
      string: '{"id":"stand-in-198","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":100,"cache_creation_input_tokens":0,"cache_read_input_tokens":644,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"mcp__app__tag_chart","description":"Tag the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note chart.","input_schema":{"type":"object","properties":{"id":{"type":"object","properties":{"mode":{"type":"boolean"}},"required":["mode"],"additionalProperties":false,"description":"What to use."},"dryRun":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"As the user gave it."}},"additionalProperties":false}},{"name":"Find_chart","description":"Get the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note.","input_schema":{"type":"object","properties":{}},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00002","name":"sync_event","input":{"path":"text","query":"a","type":"open"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00002","content":"done"}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"Find_chart"}}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
      anthropic-beta:
      - mid-conversation-tool-changes-2026-07-01
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      request-id:
      - stand-in-202
    body:
      string: '{"id":"stand-in-202","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":512,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/addition-only/generated-c9d9e113:
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    deliver/addition-only/generated-c9d9e113:
    - '{"question": "shown", "step": 2, "exchanges": {"before": [0], "after": [2]}, "given": {"paths": {"find_chart": "added", "": "withheld"}, "at_least": 24, "at_most": 72}}'
    - '{"question": "shown", "step": 4, "exchanges": {"before": [1], "after": [3]}, "given": {"paths": {"mcp__app__tag_chart": "listed", "Find_chart": "added", "": "withheld"}, "at_least": 72, "at_most": 120}}'
  exchanges: {}
