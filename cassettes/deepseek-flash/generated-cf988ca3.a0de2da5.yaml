version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"find-note\",\"description\":\"Find the note.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"description\":\"原文 \U0001F310\",\"properties\":{\"path\":{\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\",\"title\":\"Path\",\"type\":\"string\"}},\"required\":[\"path\"],\"title\":\"Query\",\"type\":\"object\"}},\"required\":[\"query\"]}},{\"name\":\"getFile\",\"description\":\"Get the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\",\"format\":\"date-time\"},\"description\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"boolean\"}},\"required\":[\"path\"],\"additionalProperties\":false}},\"additionalProperties\":false},\"defer_loading\":true},{\"name\":\"mcp__app__send_user\",\"description\":\"Send the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"integer\"}}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"text\",\"text\":\"Be brief.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"getFile\"}},{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp__app__send_user\"}}]}]}"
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
      - stand-in-82
    body:
      string: '{"id":"stand-in-82","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":409,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"Be brief.\",\"tools\":[{\"name\":\"find-note\",\"description\":\"Find the note.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"description\":\"原文 \U0001F310\",\"properties\":{\"path\":{\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\",\"title\":\"Path\",\"type\":\"string\"}},\"required\":[\"path\"],\"title\":\"Query\",\"type\":\"object\"}},\"required\":[\"query\"]}},{\"name\":\"getFile\",\"description\":\"Get the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\",\"format\":\"date-time\"},\"description\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"boolean\"}},\"required\":[\"path\"],\"additionalProperties\":false}},\"additionalProperties\":false}},{\"name\":\"getFilz\",\"description\":\"Send the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"integer\"}}}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"},{\"type\":\"text\",\"text\":\"Turn 3.\"},{\"type\":\"text\",\"text\":\"Summarise the conversation so far.\"}]}]}"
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
      - stand-in-86
    body:
      string: '{"id":"stand-in-86","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":612,"cache_creation_input_tokens":0,"cache_read_input_tokens":17,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"Be brief.\",\"tools\":[{\"name\":\"find-note\",\"description\":\"Find the note.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"description\":\"原文 \U0001F310\",\"properties\":{\"path\":{\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\",\"title\":\"Path\",\"type\":\"integer\"}},\"required\":[\"path\"],\"title\":\"Query\",\"type\":\"object\"}},\"required\":[\"query\"]}},{\"name\":\"getFile\",\"description\":\"Get the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\",\"format\":\"date-time\"},\"description\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"boolean\"}},\"required\":[\"path\"],\"additionalProperties\":false}},\"additionalProperties\":false}},{\"name\":\"getFilz\",\"description\":\"Send the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"integer\"}}}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 4.\"}]}]}"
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
      - stand-in-90
    body:
      string: '{"id":"stand-in-90","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":300,"cache_creation_input_tokens":0,"cache_read_input_tokens":348,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"find-note\",\"description\":\"Find the note.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"description\":\"原文 \U0001F310\",\"properties\":{\"path\":{\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\",\"title\":\"Path\",\"type\":\"string\"}},\"required\":[\"path\"],\"title\":\"Query\",\"type\":\"object\"}},\"required\":[\"query\"]}},{\"name\":\"getFile\",\"description\":\"Get the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\",\"format\":\"date-time\"},\"description\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"boolean\"}},\"required\":[\"path\"],\"additionalProperties\":false}},\"additionalProperties\":false},\"defer_loading\":true},{\"name\":\"mcp__app__send_user\",\"description\":\"Send the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"integer\"}}},\"defer_loading\":true},{\"name\":\"spare_deferred_tool\",\"description\":\"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note spare.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"text\",\"text\":\"Be brief.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"getFile\"}},{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"mcp__app__send_user\"}}]}]}"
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
      string: '{"id":"stand-in-137","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":119,"cache_creation_input_tokens":0,"cache_read_input_tokens":603,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"Be brief.\",\"tools\":[{\"name\":\"find-note\",\"description\":\"Find the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"description\":\"原文 \U0001F310\",\"properties\":{\"path\":{\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\",\"title\":\"Path\",\"type\":\"integer\"}},\"required\":[\"path\"],\"title\":\"Query\",\"type\":\"object\"}},\"required\":[\"query\"]}},{\"name\":\"getFile\",\"description\":\"Get the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\",\"format\":\"date-time\"},\"description\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"boolean\"}},\"required\":[\"path\"],\"additionalProperties\":false}},\"additionalProperties\":false}},{\"name\":\"getFilz\",\"description\":\"Send the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"integer\"}}}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 4.\"}]}]}"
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
      - stand-in-140
    body:
      string: '{"id":"stand-in-140","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":530,"cache_creation_input_tokens":0,"cache_read_input_tokens":262,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/addition-only/generated-cf988ca3:
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [0]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 10, "exchanges": {"subject": [1]}}'
    - '{"question": "taken", "step": 12, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    deliver/addition-only/generated-cf988ca3:
    - '{"question": "shown", "step": 3, "exchanges": {"before": [0], "after": [3]}, "given": {"paths": {"mcp__app__send_user": "added", "": "withheld"}, "at_least": 24, "at_most": 72}}'
    - '{"question": "shown", "step": 12, "exchanges": {"before": [2], "after": [4]}, "given": {"paths": {"getFile": "listed", "find-note": "changed"}, "at_least": 120, "at_most": 168}}'
  exchanges: {}
