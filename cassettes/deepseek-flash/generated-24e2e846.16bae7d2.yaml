version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"mcp--app--move-page\",\"description\":\"Tag the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"null\"}],\"default\":null,\"description\":\"原文 \U0001F310\"}},\"required\":[\"title\"]}},{\"name\":\"mcp__app__move_page\",\"description\":\"Move the page.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"description\":\"原文 \U0001F310\",\"enum\":[\"中文\",\"français\"],\"title\":\"Id\",\"type\":\"string\"}},\"required\":[\"id\"]}},{\"name\":\"mcp__app__send_user\",\"description\":\"Send the user.\\n\\nUse `id` if known. Revised.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\",\"description\":\"What to use.\"}}}},{\"name\":\"mcp--app--send-user\",\"description\":\"Edit the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"object\",\"properties\":{\"title\":{\"anyOf\":[{\"type\":\"string\",\"enum\":[\"open\",\"closed\"]},{\"type\":\"null\"}],\"default\":null}},\"required\":[\"title\"]},\"page_size\":{\"$ref\":\"#/$defs/Item\"},\"title\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"}},\"required\":[\"dryRun\"],\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40}}}}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00002\",\"name\":\"mcp--app--move-page\",\"input\":{\"title\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00002\",\"content\":\"done\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp--app--send-user\"}}]}]}"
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
      - stand-in-64
    body:
      string: '{"id":"stand-in-64","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":691,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"mcp--app--move-page\",\"description\":\"Tag the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"null\"}],\"default\":null,\"description\":\"原文 \U0001F310\"}},\"required\":[\"title\"]}},{\"name\":\"sendUser\",\"description\":\"Send the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"defer_loading\":true},{\"name\":\"tag_note\",\"description\":\"Tag the note. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"},\"id\":{\"type\":\"boolean\",\"description\":\"原文 \U0001F310\"}},\"required\":[\"dryRun\"],\"additionalProperties\":false},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00002\",\"name\":\"mcp--app--move-page\",\"input\":{\"title\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00002\",\"content\":\"done\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00007\",\"name\":\"mcp__app__move_page\",\"input\":{\"id\":\"中文\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00007\",\"content\":\"done\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"sendUser\"}},{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"tag_note\"}}]}]}"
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
      - stand-in-69
    body:
      string: '{"id":"stand-in-69","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":403,"cache_creation_input_tokens":0,"cache_read_input_tokens":371,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"mcp--app--move-page\",\"description\":\"Tag the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"null\"}],\"default\":null,\"description\":\"原文 \U0001F310\"}},\"required\":[\"title\"]}},{\"name\":\"sendUser\",\"description\":\"Send the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00002\",\"name\":\"mcp--app--move-page\",\"input\":{\"title\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00002\",\"content\":\"done\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00007\",\"name\":\"mcp__app__move_page\",\"input\":{\"id\":\"中文\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00007\",\"content\":\"done\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"sendUser\"}}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]}]}"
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
      - stand-in-73
    body:
      string: '{"id":"stand-in-73","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":37,"cache_creation_input_tokens":0,"cache_read_input_tokens":648,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"Mcp__app__move_page","description":"Sync the user.","input_schema":{"type":"object","properties":{"path":{"description":"Such as \"a\\b\".\nNot <c>.","items":{"type":"boolean","default":false},"title":"Path","type":"array"}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."},{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]},{"role":"system","content":[{"type":"text","text":"Be brief."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]}]}'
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
      - stand-in-77
    body:
      string: '{"id":"stand-in-77","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":247,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"mcp--app--move-page\",\"description\":\"Tag the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"null\"}],\"default\":null,\"description\":\"原文 \U0001F310\"}},\"required\":[\"title\"]}},{\"name\":\"mcp__app__move_page\",\"description\":\"Move the page.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"description\":\"原文 \U0001F310\",\"enum\":[\"中文\",\"français\"],\"title\":\"Id\",\"type\":\"string\"}},\"required\":[\"id\"]}},{\"name\":\"mcp__app__send_user\",\"description\":\"Send the user.\\n\\nUse `id` if known. Revised.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\",\"description\":\"What to use.\"}}}},{\"name\":\"mcp--app--send-user\",\"description\":\"Edit the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"object\",\"properties\":{\"title\":{\"anyOf\":[{\"type\":\"string\",\"enum\":[\"open\",\"closed\"]},{\"type\":\"null\"}],\"default\":null}},\"required\":[\"title\"]},\"page_size\":{\"$ref\":\"#/$defs/Item\"},\"title\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"}},\"required\":[\"dryRun\"],\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40}}}}},\"defer_loading\":true},{\"name\":\"spare_deferred_tool\",\"description\":\"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00002\",\"name\":\"mcp--app--move-page\",\"input\":{\"title\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00002\",\"content\":\"done\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp--app--send-user\"}}]}]}"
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
      - stand-in-120
    body:
      string: '{"id":"stand-in-120","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":304,"cache_creation_input_tokens":0,"cache_read_input_tokens":700,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"mcp--app--move-page\",\"description\":\"Tag the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"null\"}],\"default\":null,\"description\":\"原文 \U0001F310\"}},\"required\":[\"title\"]}},{\"name\":\"sendUser\",\"description\":\"Send the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"defer_loading\":true},{\"name\":\"tag_note\",\"description\":\"Tag the note. Übersetzt · 翻译 note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"},\"id\":{\"type\":\"boolean\",\"description\":\"原文 \U0001F310\"}},\"required\":[\"dryRun\"],\"additionalProperties\":false},\"defer_loading\":true},{\"name\":\"spare_deferred_tool\",\"description\":\"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00002\",\"name\":\"mcp--app--move-page\",\"input\":{\"title\":\"text\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00002\",\"content\":\"done\"},{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00007\",\"name\":\"mcp__app__move_page\",\"input\":{\"id\":\"中文\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00007\",\"content\":\"done\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"sendUser\"}},{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"tag_note\"}}]}]}"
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
      - stand-in-124
    body:
      string: '{"id":"stand-in-124","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":263,"cache_creation_input_tokens":0,"cache_read_input_tokens":607,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"You are a test agent.","tools":[{"name":"Mcp__app__move_page","description":"Sync the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note user.","input_schema":{"type":"object","properties":{"path":{"description":"Such as \"a\\b\".\nNot <c>.","items":{"type":"boolean","default":false},"title":"Path","type":"array"}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."},{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]},{"role":"system","content":[{"type":"text","text":"Be note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note brief."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]}]}'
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
      - stand-in-130
    body:
      string: '{"id":"stand-in-130","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":343,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/addition-only/generated-24e2e846:
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 7, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 9, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 21, "exchanges": {"subject": [3]}, "given": {"change": "list"}}'
    deliver/addition-only/generated-24e2e846:
    - '{"question": "shown", "step": 5, "exchanges": {"before": [0], "after": [4]}, "given": {"paths": {"mcp--app--send-user": "added", "": "withheld"}, "at_least": 24, "at_most": 72}}'
    - '{"question": "shown", "step": 7, "exchanges": {"before": [1], "after": [5]}, "given": {"paths": {"sendUser": "added", "": "withheld"}, "at_least": 72, "at_most": 120}}'
    - '{"question": "shown", "step": 21, "exchanges": {"before": [3], "after": [6]}, "given": {"paths": {"system": "prompt", "Mcp__app__move_page": "listed"}, "at_least": 72, "at_most": 120}}'
  exchanges: {}
