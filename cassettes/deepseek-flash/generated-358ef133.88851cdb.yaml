version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"mcp__app__move_file\",\"description\":\"Move the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}}},{\"name\":\"mcp__app__move_filz\",\"description\":\"Sync the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"}},\"required\":[\"dryRun\"]}},{\"name\":\"get-chart\",\"description\":\"Get the chart.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"description\":\"原文 \U0001F310\",\"enum\":[\"open\",\"closed\"],\"title\":\"Description\",\"type\":\"string\"}},\"required\":[\"description\"]},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"get-chart\"}}]}]}"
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
      - stand-in-89
    body:
      string: '{"id":"stand-in-89","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":307,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"Be brief.\",\"tools\":[{\"name\":\"Mcp__app__move_filz\",\"description\":\"List the page.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":50,\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"}},\"required\":[\"description\"]}},{\"name\":\"find-order\",\"description\":\"Find the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"anyOf\":[{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"},{\"type\":\"null\"}],\"default\":null,\"title\":\"Query\"},\"description\":{\"items\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"null\"}],\"default\":null},\"title\":\"Description\",\"type\":\"array\"}}},\"defer_loading\":true},{\"name\":\"mcp__app__sync_chart\",\"description\":\"Sync the chart.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"description\":\"原文 \U0001F310\",\"title\":\"Dryrun\",\"type\":\"string\"},\"title\":{\"title\":\"Title\",\"type\":\"boolean\"}}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"},{\"type\":\"text\",\"text\":\"Turn 3.\"},{\"type\":\"text\",\"text\":\"Turn 4.\"},{\"type\":\"text\",\"text\":\"Turn 5.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"find-order\"}},{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp__app__sync_chart\"}}]}]}"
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
      string: '{"id":"stand-in-94","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":677,"cache_creation_input_tokens":0,"cache_read_input_tokens":17,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"model":"deepseek-flash","max_tokens":1,"thinking":{"type":"disabled"},"system":"Be brief.","messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."},{"type":"text","text":"Turn 11."}]}]}'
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
      string: '{"id":"stand-in-98","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":25,"cache_creation_input_tokens":0,"cache_read_input_tokens":20,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"mcp__app__move_file\",\"description\":\"Move the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}}},{\"name\":\"mcp__app__move_filz\",\"description\":\"Sync the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"}},\"required\":[\"dryRun\"]}},{\"name\":\"get-chart\",\"description\":\"Get the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note chart.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"description\":\"原文 \U0001F310\",\"enum\":[\"open\",\"closed\"],\"title\":\"Description\",\"type\":\"string\"}},\"required\":[\"description\"]},\"defer_loading\":true},{\"name\":\"spare_deferred_tool\",\"description\":\"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"get-chart\"}}]}]}"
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
      - stand-in-137
    body:
      string: '{"id":"stand-in-137","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":155,"cache_creation_input_tokens":0,"cache_read_input_tokens":465,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"Be brief.\",\"tools\":[{\"name\":\"Mcp__app__move_filz\",\"description\":\"List the page.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":50,\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"}},\"required\":[\"description\"]}},{\"name\":\"find-order\",\"description\":\"Find the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"anyOf\":[{\"type\":\"string\",\"pattern\":\"^[a-z]+$\"},{\"type\":\"null\"}],\"default\":null,\"title\":\"Query\"},\"description\":{\"items\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"null\"}],\"default\":null},\"title\":\"Description\",\"type\":\"array\"}}},\"defer_loading\":true},{\"name\":\"mcp__app__sync_chart\",\"description\":\"Sync the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note chart.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"description\":\"原文 \U0001F310\",\"title\":\"Dryrun\",\"type\":\"string\"},\"title\":{\"title\":\"Title\",\"type\":\"boolean\"}}},\"defer_loading\":true},{\"name\":\"spare_deferred_tool\",\"description\":\"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"},{\"type\":\"text\",\"text\":\"Turn 3.\"},{\"type\":\"text\",\"text\":\"Turn 4.\"},{\"type\":\"text\",\"text\":\"Turn 5.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"find-order\"}},{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp__app__sync_chart\"}}]}]}"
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
      - stand-in-142
    body:
      string: '{"id":"stand-in-142","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":370,"cache_creation_input_tokens":0,"cache_read_input_tokens":420,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/addition-only/generated-358ef133:
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 12, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 23, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    deliver/addition-only/generated-358ef133:
    - '{"question": "shown", "step": 2, "exchanges": {"before": [0], "after": [3]}, "given": {"paths": {"get-chart": "added", "": "withheld"}, "at_least": 24, "at_most": 72}}'
    - '{"question": "shown", "step": 12, "exchanges": {"before": [1], "after": [4]}, "given": {"paths": {"find-order": "added", "": "withheld"}, "at_least": 72, "at_most": 120}}'
  exchanges: {}
