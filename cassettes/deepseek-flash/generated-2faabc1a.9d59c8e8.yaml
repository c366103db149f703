version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"find_notz","description":"List the page. Returns JSON.","input_schema":{"type":"object","properties":{"query":{"type":"integer","description":"Such as \"a\\b\".\nNot <c>."}},"required":["query"],"additionalProperties":false}},{"name":"get-user","description":"Get the user.","input_schema":{"type":"object","properties":{"id":{"$ref":"#/$defs/Item"},"title":{"items":{"$ref":"#/$defs/Item"},"maxItems":5,"minItems":1,"title":"Title","type":"array"}},"required":["id","title"],"$defs":{"Item":{"type":"object","properties":{"description":{"description":"As the user gave it.","pattern":"^[a-z]+$","title":"Description","type":"string"},"query":{"maxLength":40,"minLength":1,"title":"Query","type":"string"}},"required":["description"]}}},"defer_loading":true},{"name":"tag_task","description":"Tag the task.","input_schema":{"type":"object","properties":{"id":{"title":"Id","type":"string"},"page_size":{"maximum":50,"minimum":1,"title":"Page Size","type":"integer"},"title":{"description":"Such as \"a\\b\".\nNot <c>.","enum":["open","closed"],"title":"Title","type":"string"}},"required":["id","page_size","title"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"text","text":"Be brief."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"get-user"}}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"tag_task"}}]}]}'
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
      - stand-in-94
    body:
      string: '{"id":"stand-in-94","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":681,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"find_notz","description":"List the page. Returns note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note JSON.","input_schema":{"type":"object","properties":{"query":{"type":"integer","description":"Such as \"a\\b\".\nNot <c>."}},"required":["query"],"additionalProperties":false}},{"name":"get-user","description":"Get the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note user.","input_schema":{"type":"object","properties":{"id":{"$ref":"#/$defs/Item"},"title":{"items":{"$ref":"#/$defs/Item"},"maxItems":5,"minItems":1,"title":"Title","type":"array"}},"required":["id","title"],"$defs":{"Item":{"type":"object","properties":{"description":{"description":"As the user gave it.","pattern":"^[a-z]+$","title":"Description","type":"string"},"query":{"maxLength":40,"minLength":1,"title":"Query","type":"string"}},"required":["description"]}}},"defer_loading":true},{"name":"tag_task","description":"Tag the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note task.","input_schema":{"type":"object","properties":{"id":{"title":"Id","type":"string"},"page_size":{"maximum":50,"minimum":1,"title":"Page Size","type":"integer"},"title":{"description":"Such as \"a\\b\".\nNot <c>.","enum":["open","closed"],"title":"Title","type":"string"}},"required":["id","page_size","title"]},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"text","text":"Be note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note brief."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"get-user"}}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"tag_task"}}]}]}'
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
      - stand-in-177
    body:
      string: '{"id":"stand-in-177","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":873,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/addition-only/generated-2faabc1a:
    - '{"question": "taken", "step": 7, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    deliver/addition-only/generated-2faabc1a:
    - '{"question": "shown", "step": 7, "exchanges": {"before": [0], "after": [1]}, "given": {"paths": {"system": "prompt", "get-user": "added", "find_notz": "listed", "": "withheld"}, "at_least": 168, "at_most": 216}}'
  exchanges: {}
