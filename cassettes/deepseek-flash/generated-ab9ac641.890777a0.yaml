version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"find_user","description":"Find the user.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"string","format":"date-time"}},"id":{"type":"boolean","default":false,"description":"What to use."}}},"type":{"type":"string"}},"required":["description"]}},{"name":"get_chart","description":"Get the chart.","input_schema":{"type":"object","properties":{"page_size":{"enum":["open","closed"],"title":"Page Size","type":"string"}},"required":["page_size"]}},{"name":"mcp__app__sync_page","description":"Sync the page.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string","enum":["中文","français"]}},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - stand-in-114
    body:
      string: '{"id":"stand-in-114","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":367,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"find_user","description":"Find the user.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"string","format":"date-time"}},"id":{"type":"boolean","default":false,"description":"What to use."}}},"type":{"type":"string"}},"required":["description"]}},{"name":"get_chart","description":"Get the chart.","input_schema":{"type":"object","properties":{"page_size":{"enum":["open","closed"],"title":"Page Size","type":"string"}},"required":["page_size"]}},{"name":"mcp__app__sync_page","description":"Sync the page.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string","enum":["中文","français","other"]}},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."},{"type":"text","text":"Turn 2."}]}]}'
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
      - stand-in-118
    body:
      string: '{"id":"stand-in-118","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":126,"cache_creation_input_tokens":0,"cache_read_input_tokens":513,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"find_user","description":"Find the user.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"string","format":"date-time"}},"id":{"type":"boolean","default":false,"description":"What to use."}}},"type":{"type":"string"}},"required":["description"]}},{"name":"get_chart","description":"Get the chart.","input_schema":{"type":"object","properties":{"page_size":{"enum":["open","closed"],"title":"Page Size","type":"string"}},"required":["page_size"]}},{"name":"edit-note","description":"Sync the page.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string","enum":["中文","français","other"]}},"additionalProperties":false},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."},{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"edit-note"}}]}]}'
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
      - stand-in-122
    body:
      string: '{"id":"stand-in-122","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":159,"cache_creation_input_tokens":0,"cache_read_input_tokens":513,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit-note","description":"Sync the page.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string","enum":["中文","français","other"]}},"additionalProperties":false}},{"name":"get_chart","description":"Get the chart.","input_schema":{"type":"object","properties":{"page_size":{"enum":["open","closed"],"title":"Page Size","type":"string"}},"required":["page_size"]}},{"name":"mcp__app__sync_page","description":"Find the user.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"string","format":"date-time"}},"id":{"type":"boolean","default":false,"description":"What to use."}}},"type":{"type":"string"}},"required":["description"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."},{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."},{"type":"text","text":"Turn 4."}]}]}'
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
      - stand-in-126
    body:
      string: '{"id":"stand-in-126","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":405,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit-note","description":"Sync the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note page.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string","enum":["中文","français","other"]}},"additionalProperties":false}},{"name":"get_chart","description":"Get the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note chart.","input_schema":{"type":"object","properties":{"page_size":{"enum":["open","closed"],"title":"Page Size","type":"string"}},"required":["page_size"]}},{"name":"mcp__app__sync_page","description":"Find the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note user.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"string","format":"date-time"}},"id":{"type":"boolean","default":false,"description":"What to use."}}},"type":{"type":"string"}},"required":["description"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."},{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."},{"type":"text","text":"Turn 4."}]}]}'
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
      - stand-in-194
    body:
      string: '{"id":"stand-in-194","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":549,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/addition-only/generated-ab9ac641:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 6, "exchanges": {"subject": [2]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 9, "exchanges": {"subject": [3]}, "given": {"change": "list"}}'
    deliver/addition-only/generated-ab9ac641:
    - '{"question": "shown", "step": 9, "exchanges": {"before": [3], "after": [4]}, "given": {"paths": {"mcp__app__sync_page": "changed", "edit-note": "listed"}, "at_least": 120, "at_most": 168}}'
  exchanges: {}
