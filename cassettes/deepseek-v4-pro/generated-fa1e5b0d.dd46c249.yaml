version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"list_file","description":"List the file.","input_schema":{"type":"object","properties":{"id":{"type":"array","items":{"type":"string"}}},"required":["id"],"additionalProperties":false}},{"name":"mcp__app__find_note","description":"Find the note.","input_schema":{"type":"object","properties":{"path":{"$ref":"#/$defs/Item"}},"required":["path"],"$defs":{"Item":{"type":"object","properties":{"title":{"type":"string"}},"required":["title"]}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."},{"type":"text","text":"Summarise the conversation so far."}]}]}'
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
      - stand-in-54
    body:
      string: '{"id":"stand-in-54","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":287,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"list-file","description":"Move the chart.","input_schema":{"type":"object","properties":{"mode":{"default":false,"title":"Mode","type":"boolean"},"description":{"default":false,"title":"Description","type":"boolean"}},"required":["mode","description"]}},{"name":"list_file","description":"Find the note.","input_schema":{"type":"object","properties":{"path":{"$ref":"#/$defs/Item"}},"required":["path"],"$defs":{"Item":{"type":"object","properties":{"title":{"type":"string"}},"required":["title"]}}}},{"name":"mcp__app__tag_chart","description":"Tag the chart. Returns JSON.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string","description":"What to use."},"description":{"anyOf":[{"type":"string"},{"type":"integer"}]}},"required":["dryRun"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00020","name":"send_user","input":{"id":["text"],"note":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00020","content":"done"}]}]}'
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
      - stand-in-61
    body:
      string: '{"id":"stand-in-61","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":543,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"list-file","description":"Move the chart.","input_schema":{"type":"object","properties":{"mode":{"default":false,"title":"Mode","type":"boolean"},"description":{"default":false,"title":"Description","type":"boolean"},"note":{"type":"string"}},"required":["mode","description"]}},{"name":"list_file","description":"Find the note.","input_schema":{"type":"object","properties":{"path":{"$ref":"#/$defs/Item"}},"required":["path"],"$defs":{"Item":{"type":"object","properties":{"title":{"type":"string"}},"required":["title"]}}}},{"name":"mcp__app__tag_chart","description":"Tag the chart. Returns JSON.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string","description":"What to use."},"description":{"anyOf":[{"type":"string"},{"type":"integer"}]}},"required":["dryRun"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00020","name":"send_user","input":{"id":["text"],"note":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00020","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00022","name":"list_file","input":{"path":{"title":"text"}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00022","content":"done"}]}]}'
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
      - stand-in-65
    body:
      string: '{"id":"stand-in-65","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":661,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"list-file","description":"Move the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note chart.","input_schema":{"type":"object","properties":{"mode":{"default":false,"title":"Mode","type":"boolean"},"description":{"default":false,"title":"Description","type":"boolean"},"note":{"type":"string"}},"required":["mode","description"]}},{"name":"list_file","description":"Find the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note.","input_schema":{"type":"object","properties":{"path":{"$ref":"#/$defs/Item"}},"required":["path"],"$defs":{"Item":{"type":"object","properties":{"title":{"type":"string"}},"required":["title"]}}}},{"name":"mcp__app__tag_chart","description":"Tag the chart. Returns note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note JSON.","input_schema":{"type":"object","properties":{"dryRun":{"type":"string","description":"What to use."},"description":{"anyOf":[{"type":"string"},{"type":"integer"}]}},"required":["dryRun"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00020","name":"send_user","input":{"id":["text"],"note":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00020","content":"done"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00022","name":"list_file","input":{"path":{"title":"text"}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00022","content":"done"}]}]}'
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
      - stand-in-93
    body:
      string: '{"id":"stand-in-93","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":805,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/unsupported/generated-fa1e5b0d:
    - '{"question": "taken", "step": 8, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 20, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 22, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    deliver/unsupported/generated-fa1e5b0d:
    - '{"question": "shown", "step": 22, "exchanges": {"before": [2], "after": [3]}, "given": {"paths": {"mcp__app__tag_chart": "listed", "list-file": "changed"}, "at_least": 120, "at_most": 168}}'
  exchanges: {}
