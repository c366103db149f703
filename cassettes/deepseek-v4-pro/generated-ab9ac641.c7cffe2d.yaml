version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"find_user","description":"Find the user.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"string","format":"date-time"}},"id":{"type":"boolean","default":false,"description":"What to use."}}},"type":{"type":"string"}},"required":["description"]}},{"name":"get_chart","description":"Get the chart.","input_schema":{"type":"object","properties":{"page_size":{"enum":["open","closed"],"title":"Page Size","type":"string"}},"required":["page_size"]}},{"name":"mcp__app__sync_page","description":"Sync the page.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string","enum":["中文","français"]}},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - stand-in-98
    body:
      string: '{"id":"stand-in-98","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":367,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"find_user","description":"Find the user.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"string","format":"date-time"}},"id":{"type":"boolean","default":false,"description":"What to use."}}},"type":{"type":"string"}},"required":["description"]}},{"name":"get_chart","description":"Get the chart.","input_schema":{"type":"object","properties":{"page_size":{"enum":["open","closed"],"title":"Page Size","type":"string"}},"required":["page_size"]}},{"name":"mcp__app__sync_page","description":"Sync the page.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string","enum":["中文","français","other"]}},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."},{"type":"text","text":"Turn 2."}]}]}'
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
      - stand-in-102
    body:
      string: '{"id":"stand-in-102","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":126,"cache_creation_input_tokens":0,"cache_read_input_tokens":517,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit-note","description":"Sync the page.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string","enum":["中文","français","other"]}},"additionalProperties":false}},{"name":"get_chart","description":"Get the chart.","input_schema":{"type":"object","properties":{"page_size":{"enum":["open","closed"],"title":"Page Size","type":"string"}},"required":["page_size"]}},{"name":"mcp__app__sync_page","description":"Find the user.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"string","format":"date-time"}},"id":{"type":"boolean","default":false,"description":"What to use."}}},"type":{"type":"string"}},"required":["description"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."},{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."},{"type":"text","text":"Turn 4."}]}]}'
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
      - stand-in-106
    body:
      string: '{"id":"stand-in-106","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":405,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"edit-note","description":"Sync the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note page.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string","enum":["中文","français","other"]}},"additionalProperties":false}},{"name":"get_chart","description":"Get the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note chart.","input_schema":{"type":"object","properties":{"page_size":{"enum":["open","closed"],"title":"Page Size","type":"string"}},"required":["page_size"]}},{"name":"mcp__app__sync_page","description":"Find the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note user.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"string","format":"date-time"}},"id":{"type":"boolean","default":false,"description":"What to use."}}},"type":{"type":"string"}},"required":["description"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."},{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."},{"type":"text","text":"Turn 4."}]}]}'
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
      - stand-in-165
    body:
      string: '{"id":"stand-in-165","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":549,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/unsupported/generated-ab9ac641:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 9, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    deliver/unsupported/generated-ab9ac641:
    - '{"question": "shown", "step": 9, "exchanges": {"before": [2], "after": [3]}, "given": {"paths": {"mcp__app__sync_page": "changed", "edit-note": "listed"}, "at_least": 120, "at_most": 168}}'
  exchanges: {}
