version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"getNote","description":"Get the note.","input_schema":{"type":"object","properties":{"mode":{"type":"integer"},"description":{"type":"string","format":"date-time"}},"required":["mode"],"additionalProperties":false}},{"name":"move_event","description":"Move the event.","input_schema":{"type":"object","properties":{"dryRun":{"title":"Dryrun","type":"integer"}},"required":["dryRun"]}},{"name":"tag_file","description":"Tag the file.","input_schema":{"type":"object","properties":{"type":{"type":"string","enum":["open","closed"]}},"required":["type"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00019","name":"mcp__app__edit_event","input":{"note":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00019","content":"done"}]}]}'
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
      - stand-in-69
    body:
      string: '{"id":"stand-in-69","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":444,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"getNote","description":"Get the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note.","input_schema":{"type":"object","properties":{"mode":{"type":"integer"},"description":{"type":"string","format":"date-time"}},"required":["mode"],"additionalProperties":false}},{"name":"move_event","description":"Move the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note event.","input_schema":{"type":"object","properties":{"dryRun":{"title":"Dryrun","type":"integer"}},"required":["dryRun"]}},{"name":"tag_file","description":"Tag the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","input_schema":{"type":"object","properties":{"type":{"type":"string","enum":["open","closed"]}},"required":["type"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00019","name":"mcp__app__edit_event","input":{"note":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00019","content":"done"}]}]}'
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
      string: '{"id":"stand-in-98","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":588,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/unsupported/generated-180d04e8:
    - '{"question": "taken", "step": 19, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    deliver/unsupported/generated-180d04e8:
    - '{"question": "shown", "step": 19, "exchanges": {"before": [0], "after": [1]}, "given": {"paths": {"getNote": "listed"}, "at_least": 120, "at_most": 168}}'
  exchanges: {}
