version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"moveUser\",\"description\":\"Move the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1,\"description\":\"原文 \U0001F310\"}},\"required\":[\"dryRun\"]}},{\"name\":\"find_user\",\"description\":\"Find the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"}},\"additionalProperties\":false},\"defer_loading\":true},{\"name\":\"mcp__app__send_task\",\"description\":\"Find the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"}},\"additionalProperties\":false},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00006\",\"name\":\"moveUser\",\"input\":{\"dryRun\":1}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00006\",\"content\":\"done\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"find_user\"}}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00008\",\"name\":\"moveUser\",\"input\":{\"dryRun\":1}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00008\",\"content\":\"done\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp__app__send_task\"}}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00010\",\"name\":\"moveUser\",\"input\":{\"dryRun\":1}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00010\",\"content\":\"done\"},{\"type\":\"text\",\"text\":\"Summarise the conversation so far.\"}]}]}"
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
      - stand-in-81
    body:
      string: '{"id":"stand-in-81","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":610,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"find_user\",\"description\":\"Find the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"}},\"additionalProperties\":false,\"required\":[\"id\"]}},{\"name\":\"mcp__app__send_task\",\"description\":\"Find the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"}},\"additionalProperties\":false}},{\"name\":\"moveUser\",\"description\":\"Move the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1,\"description\":\"原文 \U0001F310\"}},\"required\":[\"dryRun\"]}},{\"name\":\"listEvent\",\"description\":\"List the event. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"array\",\"items\":{\"type\":\"integer\"},\"minItems\":1,\"maxItems\":5,\"description\":\"As the user gave it.\"},\"description\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"boolean\",\"default\":false,\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"}},\"additionalProperties\":false,\"description\":\"As the user gave it.\"}},\"additionalProperties\":false},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"},{\"type\":\"text\",\"text\":\"Turn 4.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"listEvent\"}}]}]}"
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
      - stand-in-85
    body:
      string: '{"id":"stand-in-85","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":524,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"find_user","description":"Find the user.","input_schema":{"type":"object","properties":{"id":{"type":"string","pattern":"^[a-z]+$"}},"additionalProperties":false,"required":["id"]}},{"name":"findTask","description":"Find the task.","input_schema":{"type":"object","properties":{"mode":{"title":"Mode","type":"boolean"}},"required":["mode"]},"defer_loading":true},{"name":"mcp__app__tag_task","description":"Tag the task.","input_schema":{"type":"object","properties":{"page_size":{"type":"string","description":"Such as \"a\\b\".\nNot <c>."}},"required":["page_size"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."},{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"findTask"}},{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__app__tag_task"}}]}]}'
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
      - stand-in-88
    body:
      string: '{"id":"stand-in-88","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":280,"cache_creation_input_tokens":0,"cache_read_input_tokens":352,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"findTask","description":"Find the task.","input_schema":{"type":"object","properties":{"mode":{"title":"Mode","type":"boolean"}},"required":["mode"]}},{"name":"mcp__app__tag_task","description":"Tag the task.","input_schema":{"type":"object","properties":{"page_size":{"type":"string","description":"Such as \"a\\b\".\nNot <c>."}},"required":["page_size"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."},{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00020","name":"findTask","input":{"mode":true}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00020","content":"done"}]}]}'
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
      - stand-in-92
    body:
      string: '{"id":"stand-in-92","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":359,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"find_user\",\"description\":\"Find the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"}},\"additionalProperties\":false,\"required\":[\"id\"]}},{\"name\":\"mcp__app__send_task\",\"description\":\"Find the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"}},\"additionalProperties\":false}},{\"name\":\"moveUser\",\"description\":\"Move the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1,\"description\":\"原文 \U0001F310\"}},\"required\":[\"dryRun\"]}},{\"name\":\"listEvent\",\"description\":\"List the event. Übersetzt · 翻译 note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"array\",\"items\":{\"type\":\"integer\"},\"minItems\":1,\"maxItems\":5,\"description\":\"As the user gave it.\"},\"description\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"boolean\",\"default\":false,\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"}},\"additionalProperties\":false,\"description\":\"As the user gave it.\"}},\"additionalProperties\":false},\"defer_loading\":true},{\"name\":\"spare_deferred_tool\",\"description\":\"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"},{\"type\":\"text\",\"text\":\"Turn 4.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"listEvent\"}}]}]}"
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
      string: '{"id":"stand-in-129","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":245,"cache_creation_input_tokens":0,"cache_read_input_tokens":592,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"findTask","description":"Find the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note task.","input_schema":{"type":"object","properties":{"mode":{"title":"Mode","type":"boolean"}},"required":["mode"]}},{"name":"mcp__app__tag_task","description":"Tag the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note task.","input_schema":{"type":"object","properties":{"page_size":{"type":"string","description":"Such as \"a\\b\".\nNot <c>."}},"required":["page_size"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."},{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00020","name":"findTask","input":{"mode":true}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00020","content":"done"}]}]}'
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
      - stand-in-133
    body:
      string: '{"id":"stand-in-133","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":455,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/addition-only/generated-f278429d:
    - '{"question": "taken", "step": 11, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 16, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 18, "exchanges": {"subject": [2]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 20, "exchanges": {"subject": [3]}, "given": {"change": "list"}}'
    deliver/addition-only/generated-f278429d:
    - '{"question": "shown", "step": 16, "exchanges": {"before": [1], "after": [4]}, "given": {"paths": {"listEvent": "added", "": "withheld"}, "at_least": 24, "at_most": 72}}'
    - '{"question": "shown", "step": 20, "exchanges": {"before": [3], "after": [5]}, "given": {"paths": {"findTask": "listed"}, "at_least": 72, "at_most": 120}}'
  exchanges: {}
