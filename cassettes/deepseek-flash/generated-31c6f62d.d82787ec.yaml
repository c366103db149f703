version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"Mcp__app__tag_page\",\"description\":\"Get the page.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\",\"properties\":{\"mode\":{\"items\":{\"type\":\"string\"},\"maxItems\":5,\"minItems\":1,\"title\":\"Mode\",\"type\":\"array\"}},\"required\":[\"mode\"],\"title\":\"Mode\",\"type\":\"object\"},\"title\":{\"maximum\":1,\"minimum\":0,\"title\":\"Title\",\"type\":\"number\"}},\"required\":[\"mode\"]}},{\"name\":\"edit-page\",\"description\":\"Edit the page. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"defer_loading\":true},{\"name\":\"mcp__app__move_task\",\"description\":\"Move the task.\\n\\nUse `id` if known.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1}},\"additionalProperties\":false},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"text\",\"text\":\"Be brief.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"edit-page\"}},{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp__app__move_task\"}}]}]}"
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
      - stand-in-68
    body:
      string: '{"id":"stand-in-68","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":422,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"Mcp__app__tag_page\",\"description\":\"Get the page.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\",\"properties\":{\"mode\":{\"items\":{\"type\":\"string\"},\"maxItems\":5,\"minItems\":1,\"title\":\"Mode\",\"type\":\"array\"}},\"required\":[\"mode\"],\"title\":\"Mode\",\"type\":\"object\"},\"title\":{\"maximum\":2,\"minimum\":0,\"title\":\"Title\",\"type\":\"number\"}},\"required\":[\"mode\"]}},{\"name\":\"edit-page\",\"description\":\"Edit the page. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{}}},{\"name\":\"mcp__app__move_task\",\"description\":\"Move the task.\\n\\nUse `id` if known.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1}},\"additionalProperties\":false}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"text\",\"text\":\"Be brief.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]}]}"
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
      - stand-in-71
    body:
      string: '{"id":"stand-in-71","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":367,"cache_creation_input_tokens":0,"cache_read_input_tokens":337,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"Mcp__app__tag_page","description":"Get the page.","input_schema":{"type":"object","properties":{"mode":{"description":"Such as \"a\\b\".\nNot <c>.","properties":{"mode":{"items":{"type":"string"},"maxItems":5,"minItems":1,"title":"Mode","type":"array"}},"required":["mode"],"title":"Mode","type":"object"},"title":{"maximum":4,"minimum":0,"title":"Title","type":"number"}},"required":["mode"]}},{"name":"list_user","description":"List the user.","input_schema":{"type":"object","properties":{"page_size":{"type":"string","minLength":1,"maxLength":40}},"required":["page_size"],"additionalProperties":false},"defer_loading":true},{"name":"mcp__app__move_tasz","description":"Tag the order.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"page_size":{"type":"string"}},"required":["page_size"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"text","text":"Be brief."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00007","name":"Mcp__app__tag_page","input":{"mode":{"mode":["text"]},"title":1}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00007","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"list_user"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__app__move_tasz"}}]}]}'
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
      - stand-in-75
    body:
      string: '{"id":"stand-in-75","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":574,"cache_creation_input_tokens":0,"cache_read_input_tokens":337,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"Mcp__app__tag_page","description":"Get the page.","input_schema":{"type":"object","properties":{"mode":{"description":"Such as \"a\\b\".\nNot <c>.","properties":{"mode":{"items":{"type":"string"},"maxItems":5,"minItems":1,"title":"Mode","type":"array"}},"required":["mode"],"title":"Mode","type":"object"},"title":{"maximum":4,"minimum":0,"title":"Title","type":"number"}},"required":["mode"]}},{"name":"edit_file","description":"Edit the file.","input_schema":{"type":"object","properties":{"page_size":{"type":"string","pattern":"^[a-z]+$"},"path":{"type":"string"}},"required":["page_size"]},"defer_loading":true},{"name":"listEvent","description":"List the event.","input_schema":{"type":"object","properties":{"dryRun":{"enum":["open","closed"],"title":"Dryrun","type":"string"}}},"defer_loading":true},{"name":"move_task","description":"Move the task.","input_schema":{"type":"object","properties":{"query":{"type":"string","format":"date-time","description":"Such as \"a\\b\".\nNot <c>."}},"required":["query"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"text","text":"Be brief."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00007","name":"Mcp__app__tag_page","input":{"mode":{"mode":["text"]},"title":1}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00007","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"edit_file"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"listEvent"}}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."},{"type":"text","text":"Turn 7."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"move_task"}}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 8."}]}]}'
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
      string: '{"id":"stand-in-79","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":393,"cache_creation_input_tokens":0,"cache_read_input_tokens":716,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"Mcp__app__tag_page\",\"description\":\"Get the page.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\",\"properties\":{\"mode\":{\"items\":{\"type\":\"string\"},\"maxItems\":5,\"minItems\":1,\"title\":\"Mode\",\"type\":\"array\"}},\"required\":[\"mode\"],\"title\":\"Mode\",\"type\":\"object\"},\"title\":{\"maximum\":1,\"minimum\":0,\"title\":\"Title\",\"type\":\"number\"}},\"required\":[\"mode\"]}},{\"name\":\"edit-page\",\"description\":\"Edit the page. Übersetzt · 翻译 note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"defer_loading\":true},{\"name\":\"mcp__app__move_task\",\"description\":\"Move the task.\\n\\nUse `id` if note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note known.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1}},\"additionalProperties\":false},\"defer_loading\":true},{\"name\":\"spare_deferred_tool\",\"description\":\"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"text\",\"text\":\"Be brief.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"edit-page\"}},{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp__app__move_task\"}}]}]}"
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
      string: '{"id":"stand-in-122","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":244,"cache_creation_input_tokens":0,"cache_read_input_tokens":539,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"Mcp__app__tag_page","description":"Get the page.","input_schema":{"type":"object","properties":{"mode":{"description":"Such as \"a\\b\".\nNot <c>.","properties":{"mode":{"items":{"type":"string"},"maxItems":5,"minItems":1,"title":"Mode","type":"array"}},"required":["mode"],"title":"Mode","type":"object"},"title":{"maximum":4,"minimum":0,"title":"Title","type":"number"}},"required":["mode"]}},{"name":"list_user","description":"List the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note user.","input_schema":{"type":"object","properties":{"page_size":{"type":"string","minLength":1,"maxLength":40}},"required":["page_size"],"additionalProperties":false},"defer_loading":true},{"name":"mcp__app__move_tasz","description":"Tag the order.\n\nUse `id` if note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note known.","input_schema":{"type":"object","properties":{"page_size":{"type":"string"}},"required":["page_size"]},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"text","text":"Be brief."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00007","name":"Mcp__app__tag_page","input":{"mode":{"mode":["text"]},"title":1}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00007","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"list_user"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__app__move_tasz"}}]}]}'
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
      - stand-in-126
    body:
      string: '{"id":"stand-in-126","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":280,"cache_creation_input_tokens":0,"cache_read_input_tokens":727,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"Mcp__app__tag_page","description":"Get the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note page.","input_schema":{"type":"object","properties":{"mode":{"description":"Such as \"a\\b\".\nNot <c>.","properties":{"mode":{"items":{"type":"string"},"maxItems":5,"minItems":1,"title":"Mode","type":"array"}},"required":["mode"],"title":"Mode","type":"object"},"title":{"maximum":4,"minimum":0,"title":"Title","type":"number"}},"required":["mode"]}},{"name":"edit_file","description":"Edit the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","input_schema":{"type":"object","properties":{"page_size":{"type":"string","pattern":"^[a-z]+$"},"path":{"type":"string"}},"required":["page_size"]},"defer_loading":true},{"name":"listEvent","description":"List the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note event.","input_schema":{"type":"object","properties":{"dryRun":{"enum":["open","closed"],"title":"Dryrun","type":"string"}}},"defer_loading":true},{"name":"move_task","description":"Move the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note task.","input_schema":{"type":"object","properties":{"query":{"type":"string","format":"date-time","description":"Such as \"a\\b\".\nNot <c>."}},"required":["query"]},"defer_loading":true},{"name":"spare_deferred_tool","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"text","text":"Be note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note brief."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00007","name":"Mcp__app__tag_page","input":{"mode":{"mode":["text"]},"title":1}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00007","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"edit_file"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"listEvent"}}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."},{"type":"text","text":"Turn 7."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"move_task"}}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 8."}]}]}'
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
      - stand-in-129
    body:
      string: '{"id":"stand-in-129","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":1084,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/addition-only/generated-31c6f62d:
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 9, "exchanges": {"subject": [2]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 19, "exchanges": {"subject": [3]}, "given": {"change": "list"}}'
    deliver/addition-only/generated-31c6f62d:
    - '{"question": "shown", "step": 3, "exchanges": {"before": [0], "after": [4]}, "given": {"paths": {"edit-page": "added", "": "withheld"}, "at_least": 72, "at_most": 120}}'
    - '{"question": "shown", "step": 9, "exchanges": {"before": [2], "after": [5]}, "given": {"paths": {"list_user": "added", "": "withheld"}, "at_least": 72, "at_most": 120}}'
    - '{"question": "shown", "step": 19, "exchanges": {"before": [3], "after": [6]}, "given": {"paths": {"system": "prompt", "edit_file": "added", "Mcp__app__tag_page": "changed", "": "withheld"}, "at_least": 216, "at_most": 264}}'
  exchanges: {}
