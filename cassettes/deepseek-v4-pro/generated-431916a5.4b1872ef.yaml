version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-v4-pro\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"editNote\",\"description\":\"Edit the note.\\n\\nUse `id` if known.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"title\":\"Type\",\"type\":\"integer\"},\"description\":{\"description\":\"What to use.\",\"properties\":{\"description\":{\"format\":\"date-time\",\"title\":\"Description\",\"type\":\"string\"}},\"title\":\"Description\",\"type\":\"object\"}},\"required\":[\"type\",\"description\"]}},{\"name\":\"mcp__app__list_chart\",\"description\":\"Tag the file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}}},{\"name\":\"tagFilz\",\"description\":\"Move the user. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"type\":\"string\"}},\"required\":[\"mode\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 7.\"}]}]}"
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
      - stand-in-63
    body:
      string: '{"id":"stand-in-63","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":342,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-v4-pro\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"editNote\",\"description\":\"Edit the note.\\n\\nUse `id` if note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note known.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"title\":\"Type\",\"type\":\"integer\"},\"description\":{\"description\":\"What to use.\",\"properties\":{\"description\":{\"format\":\"date-time\",\"title\":\"Description\",\"type\":\"string\"}},\"title\":\"Description\",\"type\":\"object\"}},\"required\":[\"type\",\"description\"]}},{\"name\":\"mcp__app__list_chart\",\"description\":\"Tag the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}}},{\"name\":\"tagFilz\",\"description\":\"Move the user. Übersetzt · 翻译 note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"type\":\"string\"}},\"required\":[\"mode\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 7.\"}]}]}"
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
      string: '{"id":"stand-in-94","type":"message","role":"assistant","model":"deepseek-v4-pro","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":486,"cache_creation_input_tokens":0,"cache_read_input_tokens":269,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/unsupported/generated-431916a5:
    - '{"question": "taken", "step": 19, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    deliver/unsupported/generated-431916a5:
    - '{"question": "shown", "step": 19, "exchanges": {"before": [0], "after": [1]}, "given": {"paths": {"editNote": "listed"}, "at_least": 120, "at_most": 168}}'
  exchanges: {}
