version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-v4-pro\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"mcp--app--move-order\",\"description\":\"Send the chart.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"integer\"}],\"description\":\"What to use.\"},\"id\":{\"type\":\"boolean\",\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"}},\"required\":[\"description\",\"id\"],\"additionalProperties\":false}},{\"name\":\"mcp__app__move_order\",\"description\":\"Move the order. Returns JSON.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"string\",\"format\":\"date-time\",\"description\":\"原文 \U0001F310\"}},\"required\":[\"title\"],\"additionalProperties\":false}},{\"name\":\"mcp__app__move_order2\",\"description\":\"Find the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"string\"},\"description\":{\"type\":\"string\"}}}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]}]}"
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
      - stand-in-68
    body:
      string: '{"id":"stand-in-68","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":361,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"Be brief.","tools":[{"name":"editPage","description":"Edit the page.","input_schema":{"type":"object","properties":{"path":{"$ref":"#/$defs/Item"}},"required":["path"],"additionalProperties":false,"$defs":{"Item":{"type":"object","properties":{"page_size":{"type":"string","minLength":1,"maxLength":40}},"additionalProperties":false}}}},{"name":"mcp--app--move-order","description":"Send the chart.","input_schema":{"type":"object","properties":{"description":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"What to use."},"id":{"type":"boolean","description":"Such as \"a\\b\".\nNot <c>."}},"required":["description","id"],"additionalProperties":false}},{"name":"mcp--app--move-order2","description":"Send the order.","input_schema":{"type":"object","properties":{"query":{"type":"string","enum":["open","closed"]}}}},{"name":"mcp__app__move_order","description":"List the page.","input_schema":{"type":"object","properties":{"path":{"type":"array","items":{"type":"array","items":{"anyOf":[{"type":"string"},{"type":"object","properties":{"mode":{"type":"integer","minimum":1,"maximum":50},"page_size":{"type":"string"}}}]}}},"id":{"anyOf":[{"type":"string"},{"type":"object","properties":{"dryRun":{"type":"string","description":"As the user gave it."}},"required":["dryRun"]}]},"dryRun":{"type":"string","pattern":"^[a-z]+$","description":"Such as \"a\\b\".\nNot <c>."}},"required":["path"]}},{"name":"mcp__app__move_order2","description":"Find the file.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"description":{"type":"string"}}}},{"name":"move-chart","description":"Move the chart.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"dryRun":{"type":"integer","description":"As the user gave it."}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."},{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."},{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 8."}]}]}'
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
      - stand-in-72
    body:
      string: '{"id":"stand-in-72","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":1246,"cache_creation_input_tokens":0,"cache_read_input_tokens":15,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"Be brief.","tools":[{"name":"editPage","description":"Edit the page.","input_schema":{"type":"object","properties":{"path":{"$ref":"#/$defs/Item"}},"required":["path"],"additionalProperties":false,"$defs":{"Item":{"type":"object","properties":{"page_size":{"type":"string","minLength":1,"maxLength":40}},"additionalProperties":false}}}},{"name":"mcp--app--move-order","description":"Send the chart.","input_schema":{"type":"object","properties":{"description":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"What to use."},"id":{"type":"boolean","description":"Such as \"a\\b\".\nNot <c>."}},"required":["description","id"],"additionalProperties":false}},{"name":"mcp--app--move-order2","description":"Send the order.","input_schema":{"type":"object","properties":{"query":{"type":"string","enum":["open","closed"]}}}},{"name":"mcp__app__move_order","description":"List the page.","input_schema":{"type":"object","properties":{"path":{"type":"array","items":{"type":"array","items":{"anyOf":[{"type":"string"},{"type":"object","properties":{"mode":{"type":"integer","minimum":1,"maximum":50},"page_size":{"type":"string"}}}]}}},"id":{"anyOf":[{"type":"string"},{"type":"object","properties":{"dryRun":{"type":"string","description":"As the user gave it."}},"required":["dryRun"]}]},"dryRun":{"type":"string","pattern":"^[a-z]+$","description":"Such as \"a\\b\".\nNot <c>."}},"required":["path"]}},{"name":"mcp__app__move_order2","description":"Find the file.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"description":{"type":"string"}}}},{"name":"move-chart","description":"Move the chart.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"dryRun":{"type":"integer","description":"As the user gave it. Revised."}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."},{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."},{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 8."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 9."}]}]}'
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
      - stand-in-76
    body:
      string: '{"id":"stand-in-76","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":289,"cache_creation_input_tokens":0,"cache_read_input_tokens":1002,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-v4-pro","max_tokens":1,"thinking":{"type":"disabled"},"system":"Be brief.","tools":[{"name":"editPage","description":"Edit the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note page.","input_schema":{"type":"object","properties":{"path":{"$ref":"#/$defs/Item"}},"required":["path"],"additionalProperties":false,"$defs":{"Item":{"type":"object","properties":{"page_size":{"type":"string","minLength":1,"maxLength":40}},"additionalProperties":false}}}},{"name":"mcp--app--move-order","description":"Send the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note chart.","input_schema":{"type":"object","properties":{"description":{"anyOf":[{"type":"string"},{"type":"integer"}],"description":"What to use."},"id":{"type":"boolean","description":"Such as \"a\\b\".\nNot <c>."}},"required":["description","id"],"additionalProperties":false}},{"name":"mcp--app--move-order2","description":"Send the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note order.","input_schema":{"type":"object","properties":{"query":{"type":"string","enum":["open","closed"]}}}},{"name":"mcp__app__move_order","description":"List the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note page.","input_schema":{"type":"object","properties":{"path":{"type":"array","items":{"type":"array","items":{"anyOf":[{"type":"string"},{"type":"object","properties":{"mode":{"type":"integer","minimum":1,"maximum":50},"page_size":{"type":"string"}}}]}}},"id":{"anyOf":[{"type":"string"},{"type":"object","properties":{"dryRun":{"type":"string","description":"As the user gave it."}},"required":["dryRun"]}]},"dryRun":{"type":"string","pattern":"^[a-z]+$","description":"Such as \"a\\b\".\nNot <c>."}},"required":["path"]}},{"name":"mcp__app__move_order2","description":"Find the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"description":{"type":"string"}}}},{"name":"move-chart","description":"Move the chart.\n\nUse `id` if note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note known.","input_schema":{"type":"object","properties":{"dryRun":{"type":"integer","description":"As the user gave it. Revised."}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."},{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."},{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 8."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 9."}]}]}'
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
      - stand-in-97
    body:
      string: '{"id":"stand-in-97","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":1313,"cache_creation_input_tokens":0,"cache_read_input_tokens":266,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/unsupported/generated-f93bff76:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 17, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 19, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    deliver/unsupported/generated-f93bff76:
    - '{"question": "shown", "step": 19, "exchanges": {"before": [2], "after": [3]}, "given": {"paths": {"mcp__app__move_order": "changed", "editPage": "listed"}, "at_least": 264, "at_most": 312}}'
  exchanges: {}
