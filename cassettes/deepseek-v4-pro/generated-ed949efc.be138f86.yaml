version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-v4-pro\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"find-event\",\"description\":\"Find the event.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\"}},\"required\":[\"dryRun\"]}},{\"name\":\"get-file\",\"description\":\"Get the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40}},\"required\":[\"id\"],\"additionalProperties\":false}},\"required\":[\"id\"],\"additionalProperties\":false}},{\"name\":\"sendEvent\",\"description\":\"Send the event.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"$ref\":\"#/$defs/Item\"},\"page_size\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\",\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"},\"title\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"format\":\"date-time\"}}},\"required\":[\"query\"],\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"mode\":{\"type\":\"boolean\",\"default\":false},\"page_size\":{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]}}}}}},{\"name\":\"sync-file\",\"description\":\"Sync the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"title\":\"Description\",\"type\":\"string\"},\"path\":{\"default\":false,\"description\":\"原文 \U0001F310\",\"title\":\"Path\",\"type\":\"boolean\"}},\"required\":[\"description\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 10.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00020\",\"name\":\"sendEvent\",\"input\":{\"query\":{\"mode\":true,\"page_size\":\"中文\"},\"page_size\":\"a\",\"title\":[\"2025-01-01T00:00:00Z\"]}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00020\",\"content\":\"done\"}]}]}"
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
      - stand-in-59
    body:
      string: '{"id":"stand-in-59","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":793,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-v4-pro\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"find-event\",\"description\":\"Find the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note event.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"string\"}},\"required\":[\"dryRun\"]}},{\"name\":\"get-file\",\"description\":\"Get the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"string\",\"minLength\":1,\"maxLength\":40}},\"required\":[\"id\"],\"additionalProperties\":false}},\"required\":[\"id\"],\"additionalProperties\":false}},{\"name\":\"sendEvent\",\"description\":\"Send the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note event.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"$ref\":\"#/$defs/Item\"},\"page_size\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\",\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"},\"title\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"format\":\"date-time\"}}},\"required\":[\"query\"],\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"mode\":{\"type\":\"boolean\",\"default\":false},\"page_size\":{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]}}}}}},{\"name\":\"sync-file\",\"description\":\"Sync the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"description\":{\"title\":\"Description\",\"type\":\"string\"},\"path\":{\"default\":false,\"description\":\"原文 \U0001F310\",\"title\":\"Path\",\"type\":\"boolean\"}},\"required\":[\"description\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 10.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"call00020\",\"name\":\"sendEvent\",\"input\":{\"query\":{\"mode\":true,\"page_size\":\"中文\"},\"page_size\":\"a\",\"title\":[\"2025-01-01T00:00:00Z\"]}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"call00020\",\"content\":\"done\"}]}]}"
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
      - stand-in-94
    body:
      string: '{"id":"stand-in-94","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":985,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/unsupported/generated-ed949efc:
    - '{"question": "taken", "step": 20, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    deliver/unsupported/generated-ed949efc:
    - '{"question": "shown", "step": 20, "exchanges": {"before": [0], "after": [1]}, "given": {"paths": {"find-event": "listed"}, "at_least": 168, "at_most": 216}}'
  exchanges: {}
