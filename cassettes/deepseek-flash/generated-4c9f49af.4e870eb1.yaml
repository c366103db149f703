version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"edit-file\",\"description\":\"Edit the file. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"description\":\"As the user gave it.\",\"enum\":[\"open\",\"closed\"],\"title\":\"Mode\",\"type\":\"string\"},\"query\":{\"maxLength\":40,\"minLength\":1,\"title\":\"Query\",\"type\":\"string\"},\"title\":{\"title\":\"Title\",\"type\":\"string\"}},\"required\":[\"mode\",\"query\",\"title\"]}},{\"name\":\"find-note\",\"description\":\"Find the note. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{},\"additionalProperties\":false}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]}]}"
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
      - stand-in-84
    body:
      string: '{"id":"stand-in-84","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":261,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"find-note\",\"description\":\"Find the note. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"object\",\"properties\":{\"id\":{\"properties\":{\"dryRun\":{\"maximum\":1,\"minimum\":0,\"title\":\"Dryrun\",\"type\":\"number\"},\"query\":{\"description\":\"原文 \U0001F310\",\"pattern\":\"^[a-z]+$\",\"title\":\"Query\",\"type\":\"string\"}},\"title\":\"Id\",\"type\":\"object\"}},\"required\":[\"id\"]}],\"title\":\"Page Size\"}}}},{\"name\":\"find-notz\",\"description\":\"Edit the file. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"description\":\"As the user gave it.\",\"enum\":[\"open\",\"closed\"],\"title\":\"Mode\",\"type\":\"string\"},\"query\":{\"maxLength\":40,\"minLength\":1,\"title\":\"Query\",\"type\":\"string\"},\"title\":{\"title\":\"Title\",\"type\":\"string\"}},\"required\":[\"mode\",\"query\",\"title\"]},\"defer_loading\":true}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 4.\"},{\"type\":\"text\",\"text\":\"Summarise the conversation so far.\"}]},{\"role\":\"system\",\"content\":[{\"type\":\"tool_addition\",\"tool\":{\"type\":\"tool_reference\",\"name\":\"find-notz\"}}]}]}"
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
      string: '{"id":"stand-in-88","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":523,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"edit-filz\",\"description\":\"Edit the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"string\"}}}},{\"name\":\"find-note\",\"description\":\"Find the note. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"object\",\"properties\":{\"id\":{\"properties\":{\"dryRun\":{\"maximum\":1,\"minimum\":0,\"title\":\"Dryrun\",\"type\":\"number\"},\"query\":{\"description\":\"原文 \U0001F310\",\"pattern\":\"^[a-z]+$\",\"title\":\"Query\",\"type\":\"string\"}},\"title\":\"Id\",\"type\":\"object\"}},\"required\":[\"id\"]}],\"title\":\"Page Size\"}}}},{\"name\":\"listChart\",\"description\":\"List the chart. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"dryRun\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1},\"id\":{\"type\":\"string\",\"format\":\"date-time\",\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"},\"type\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":50,\"description\":\"原文 \U0001F310\"}},\"required\":[\"query\"]}},\"description\":{\"type\":\"string\",\"description\":\"As the user gave it.\"}},\"required\":[\"id\"]}]}},\"required\":[\"dryRun\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 5.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 6.\"}]}]}"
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
      string: '{"id":"stand-in-95","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":652,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"edit-filz\",\"description\":\"Edit the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"string\"}}}},{\"name\":\"find-note\",\"description\":\"Find the note. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"object\",\"properties\":{\"id\":{\"properties\":{\"dryRun\":{\"maximum\":1,\"minimum\":0,\"title\":\"Dryrun\",\"type\":\"number\"},\"query\":{\"description\":\"原文 \U0001F310\",\"pattern\":\"^[a-z]+$\",\"title\":\"Query\",\"type\":\"string\"}},\"title\":\"Id\",\"type\":\"object\"}},\"required\":[\"id\"]}],\"title\":\"Page Size\"}}}},{\"name\":\"listChart\",\"description\":\"List the chart. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"required\":[\"dryRun\"],\"properties\":{\"dryRun\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1},\"id\":{\"type\":\"string\",\"format\":\"date-time\",\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"},\"type\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":50,\"description\":\"原文 \U0001F310\"}},\"required\":[\"query\"]}},\"description\":{\"type\":\"string\",\"description\":\"As the user gave it.\"}},\"required\":[\"id\"]}]}},\"type\":\"object\"}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 5.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 6.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 7.\"}]}]}"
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
      - stand-in-99
    body:
      string: '{"id":"stand-in-99","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":408,"cache_creation_input_tokens":0,"cache_read_input_tokens":537,"output_tokens":1,"service_tier":"standard"}}'
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: "{\"model\":\"deepseek-flash\",\"max_tokens\":1,\"thinking\":{\"type\":\"disabled\"},\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"edit-filz\",\"description\":\"Edit the note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"string\"}}}},{\"name\":\"find-note\",\"description\":\"Find the note. Übersetzt · 翻译 note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"object\",\"properties\":{\"id\":{\"properties\":{\"dryRun\":{\"maximum\":1,\"minimum\":0,\"title\":\"Dryrun\",\"type\":\"number\"},\"query\":{\"description\":\"原文 \U0001F310\",\"pattern\":\"^[a-z]+$\",\"title\":\"Query\",\"type\":\"string\"}},\"title\":\"Id\",\"type\":\"object\"}},\"required\":[\"id\"]}],\"title\":\"Page Size\"}}}},{\"name\":\"listChart\",\"description\":\"List the chart. Übersetzt · 翻译 note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note \U0001F310\",\"input_schema\":{\"required\":[\"dryRun\"],\"properties\":{\"dryRun\":{\"type\":\"number\",\"minimum\":0,\"maximum\":1},\"id\":{\"type\":\"string\",\"format\":\"date-time\",\"description\":\"Such as \\\"a\\\\b\\\".\\nNot <c>.\"},\"type\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":50,\"description\":\"原文 \U0001F310\"}},\"required\":[\"query\"]}},\"description\":{\"type\":\"string\",\"description\":\"As the user gave it.\"}},\"required\":[\"id\"]}]}},\"type\":\"object\"}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Summary of the conversation so far.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 5.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 6.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 7.\"}]}]}"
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
      - stand-in-138
    body:
      string: '{"id":"stand-in-138","type":"message","role":"assistant","model":"deepseek-flash","content":[{"type":"text","text":"OK"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":824,"cache_creation_input_tokens":0,"cache_read_input_tokens":265,"output_tokens":1,"service_tier":"standard"}}'
metadata:
  observations:
    accept/addition-only/generated-4c9f49af:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 6, "exchanges": {"subject": [1]}}'
    - '{"question": "taken", "step": 10, "exchanges": {"subject": [2]}}'
    - '{"question": "taken", "step": 13, "exchanges": {"subject": [3]}, "given": {"change": "list"}}'
    deliver/addition-only/generated-4c9f49af:
    - '{"question": "shown", "step": 13, "exchanges": {"before": [3], "after": [4]}, "given": {"paths": {"find-note": "changed", "edit-filz": "listed"}, "at_least": 120, "at_most": 168}}'
  exchanges: {}
