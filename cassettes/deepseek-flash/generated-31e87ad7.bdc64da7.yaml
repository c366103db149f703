version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_edit_user","description":"Edit the user.","input_schema":{"type":"object","properties":{"query":{"type":"string","minLength":1,"maxLength":40},"page_size":{"type":"string","description":"What to use."}},"required":["query"]}},{"name":"Sync_event","description":"Send the order.","input_schema":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"integer"}},"page_size":{"anyOf":[{"type":"string"},{"type":"object","properties":{"page_size":{"type":"string","enum":["中文","français"]}},"required":["page_size"]}],"description":"What to use."}},"required":["dryRun"]},"defer_loading":true},{"name":"mcp__app__sync_page","description":"Sync the page.","input_schema":{"type":"object","properties":{"type":{"description":"Such as \"a\\b\".\nNot <c>.","format":"date-time","title":"Type","type":"string"},"path":{"$ref":"#/$defs/Item"}},"$defs":{"Item":{"type":"object","properties":{"path":{"title":"Path","type":"string"}},"required":["path"]}}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"Sync_event"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__app__sync_page"}}]}]}'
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
      - stand-in-79
    body:
      string: '{"id":"stand-in-79","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":602,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"Sync_event","description":"Send the order.","input_schema":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"integer"}},"page_size":{"anyOf":[{"type":"string"},{"type":"object","properties":{"page_size":{"type":"string","enum":["中文","français"]}},"required":["page_size"]}],"description":"What to use."}},"required":["dryRun"]}},{"name":"mcp__app__sync_page","description":"Sync the page. Revised.","input_schema":{"type":"object","properties":{"type":{"description":"Such as \"a\\b\".\nNot <c>.","format":"date-time","title":"Type","type":"string"},"path":{"$ref":"#/$defs/Item"}},"$defs":{"Item":{"type":"object","properties":{"path":{"title":"Path","type":"string"}},"required":["path"]}}}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_edit_user","description":"Edit the user.","input_schema":{"type":"object","properties":{"query":{"type":"string","minLength":1,"maxLength":40},"page_size":{"type":"string","description":"What to use."}},"required":["query"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]}]}'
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
      - stand-in-83
    body:
      string: '{"id":"stand-in-83","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":621,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"Sync_event","description":"Send the order.","input_schema":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"integer"}},"page_size":{"anyOf":[{"type":"string"},{"type":"object","properties":{"page_size":{"type":"string","enum":["中文","français"]}},"required":["page_size"]}],"description":"What to use."}},"required":["dryRun","page_size"]}},{"name":"find-task","description":"Find the task.","input_schema":{"type":"object","properties":{"page_size":{"type":"string","enum":["中文","français"]},"type":{"type":"number","minimum":0,"maximum":1}}},"defer_loading":true},{"name":"listTask","description":"List the task.","input_schema":{"type":"object","properties":{"dryRun":{"type":"boolean","default":false}},"required":["dryRun"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."},{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"find-task"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"listTask"}}]}]}'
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
      - stand-in-87
    body:
      string: '{"id":"stand-in-87","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":513,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"Sync_event","description":"Send the order.","input_schema":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"integer"}},"page_size":{"anyOf":[{"type":"string"},{"type":"object","properties":{"page_size":{"type":"string","enum":["中文","français"]}},"required":["page_size"]}],"description":"What to use."}},"required":["dryRun","page_size"]}},{"name":"listChart","description":"List the chart.","input_schema":{"type":"object","properties":{"title":{"type":"array","items":{"type":"string","enum":["open","closed"]}}},"required":["title"]},"defer_loading":true},{"name":"syncOrder","description":"Sync the order. Returns JSON.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"mode":{"type":"boolean","default":false,"description":"Such as \"a\\b\".\nNot <c>."},"page_size":{"anyOf":[{"type":"string","enum":["中文","français"]},{"type":"null"}],"default":null}},"additionalProperties":false},"query":{"type":"array","items":{"type":"object","properties":{"path":{"type":"integer","minimum":1,"maximum":50}},"required":["path"],"additionalProperties":false},"description":"As the user gave it."}},"additionalProperties":false},"defer_loading":true},{"name":"mcp__app__sync_event","description":"Sync the event.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"mode":{"type":"boolean","default":false},"query":{"anyOf":[{"type":"string","format":"date-time"},{"type":"null"}],"default":null}}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."},{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]},{"role":"system","content":[{"type":"text","text":"Be brief."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"listChart"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"syncOrder"}}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 8."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__app__sync_event"}}]}]}'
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
      - stand-in-91
    body:
      string: '{"id":"stand-in-91","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":579,"cache_creation_input_tokens":0,"cache_read_input_tokens":587,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"Be brief.","tools":[{"name":"Sync_event","description":"Send the order.","input_schema":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"integer"}},"page_size":{"anyOf":[{"type":"string"},{"type":"object","properties":{"page_size":{"type":"string","enum":["中文","français"]}},"required":["page_size"]}],"description":"What to use."}},"required":["dryRun","page_size"]}},{"name":"find-task","description":"Find the task.","input_schema":{"type":"object","properties":{"page_size":{"type":"string","enum":["中文","français"]},"type":{"type":"number","minimum":0,"maximum":1}}}},{"name":"mcp__app__sync_event","description":"Sync the event.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"mode":{"type":"boolean","default":false},"query":{"anyOf":[{"type":"string","format":"date-time"},{"type":"null"}],"default":null}}}},{"name":"syncOrder","description":"Sync the order. Returns JSON.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"mode":{"type":"boolean","default":false,"description":"Such as \"a\\b\".\nNot <c>."},"page_size":{"anyOf":[{"type":"string","enum":["中文","français"]},{"type":"null"}],"default":null}},"additionalProperties":false},"query":{"type":"array","items":{"type":"object","properties":{"path":{"type":"integer","minimum":1,"maximum":50}},"required":["path"],"additionalProperties":false},"description":"As the user gave it."}},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."},{"type":"text","text":"Turn 9."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 10."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 11."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 12."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 13."}]}]}'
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
      - stand-in-95
    body:
      string: '{"id":"stand-in-95","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":1077,"cache_creation_input_tokens":0,"cache_read_input_tokens":17,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_do_edit_user","description":"Edit the user.","input_schema":{"type":"object","properties":{"query":{"type":"string","minLength":1,"maxLength":40},"page_size":{"type":"string","description":"What to use."}},"required":["query"]}},{"name":"Sync_event","description":"Send the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note order.","input_schema":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"integer"}},"page_size":{"anyOf":[{"type":"string"},{"type":"object","properties":{"page_size":{"type":"string","enum":["中文","français"]}},"required":["page_size"]}],"description":"What to use."}},"required":["dryRun"]},"defer_loading":true},{"name":"mcp__app__sync_page","description":"Sync the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note page.","input_schema":{"type":"object","properties":{"type":{"description":"Such as \"a\\b\".\nNot <c>.","format":"date-time","title":"Type","type":"string"},"path":{"$ref":"#/$defs/Item"}},"$defs":{"Item":{"type":"object","properties":{"path":{"title":"Path","type":"string"}},"required":["path"]}}},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"Sync_event"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__app__sync_page"}}]}]}'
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
      - stand-in-128
    body:
      string: '{"id":"stand-in-128","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":464,"cache_creation_input_tokens":0,"cache_read_input_tokens":499,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"Sync_event","description":"Send the order.","input_schema":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"integer"}},"page_size":{"anyOf":[{"type":"string"},{"type":"object","properties":{"page_size":{"type":"string","enum":["中文","français"]}},"required":["page_size"]}],"description":"What to use."}},"required":["dryRun","page_size"]}},{"name":"find-task","description":"Find the task.","input_schema":{"type":"object","properties":{"page_size":{"type":"string","enum":["中文","français"]},"type":{"type":"number","minimum":0,"maximum":1}}},"defer_loading":true},{"name":"listTask","description":"List the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note task.","input_schema":{"type":"object","properties":{"dryRun":{"type":"boolean","default":false}},"required":["dryRun"]},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."},{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"find-task"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"listTask"}}]}]}'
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
      - stand-in-132
    body:
      string: '{"id":"stand-in-132","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":127,"cache_creation_input_tokens":0,"cache_read_input_tokens":699,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"Be brief.","tools":[{"name":"Sync_event","description":"Send the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note order.","input_schema":{"type":"object","properties":{"dryRun":{"type":"array","items":{"type":"integer"}},"page_size":{"anyOf":[{"type":"string"},{"type":"object","properties":{"page_size":{"type":"string","enum":["中文","français"]}},"required":["page_size"]}],"description":"What to use."}},"required":["dryRun","page_size"]}},{"name":"find-task","description":"Find the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note task.","input_schema":{"type":"object","properties":{"page_size":{"type":"string","enum":["中文","français"]},"type":{"type":"number","minimum":0,"maximum":1}}}},{"name":"mcp__app__sync_event","description":"Sync the event.\n\nUse `id` if note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note known.","input_schema":{"type":"object","properties":{"mode":{"type":"boolean","default":false},"query":{"anyOf":[{"type":"string","format":"date-time"},{"type":"null"}],"default":null}}}},{"name":"syncOrder","description":"Sync the order. Returns note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note JSON.","input_schema":{"type":"object","properties":{"description":{"type":"object","properties":{"mode":{"type":"boolean","default":false,"description":"Such as \"a\\b\".\nNot <c>."},"page_size":{"anyOf":[{"type":"string","enum":["中文","français"]},{"type":"null"}],"default":null}},"additionalProperties":false},"query":{"type":"array","items":{"type":"object","properties":{"path":{"type":"integer","minimum":1,"maximum":50}},"required":["path"],"additionalProperties":false},"description":"As the user gave it."}},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."},{"type":"text","text":"Turn 9."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 10."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 11."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 12."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 13."}]}]}'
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
      - stand-in-137
    body:
      string: '{"id":"stand-in-137","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":1024,"cache_creation_input_tokens":0,"cache_read_input_tokens":262,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/addition-only/generated-31e87ad7:
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 11, "exchanges": {"subject": [2]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 16, "exchanges": {"subject": [3]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 23, "exchanges": {"subject": [4]}, "given": {"change": "list"}}'
    deliver/addition-only/generated-31e87ad7:
    - '{"question": "shown", "step": 3, "exchanges": {"before": [0], "after": [5]}, "given": {"paths": {"Sync_event": "added", "": "withheld"}, "at_least": 72, "at_most": 120}}'
    - '{"question": "shown", "step": 11, "exchanges": {"before": [2], "after": [6]}, "given": {"paths": {"listTask": "added", "": "withheld"}, "at_least": 24, "at_most": 72}}'
    - '{"question": "shown", "step": 23, "exchanges": {"before": [4], "after": [7]}, "given": {"paths": {"find-task": "listed", "Sync_event": "changed"}, "at_least": 168, "at_most": 216}}'
  exchanges: {}
