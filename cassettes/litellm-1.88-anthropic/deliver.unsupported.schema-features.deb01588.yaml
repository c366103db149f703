version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"edit_file\",\"description\":\"Apply edits to a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"edits\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"old\":{\"type\":\"string\"},\"new\":{\"type\":\"string\"}},\"required\":[\"old\"]}},\"options\":{\"type\":\"object\",\"properties\":{\"backup\":{\"type\":\"boolean\"}},\"required\":[\"backup\"],\"additionalProperties\":false}},\"required\":[\"edits\"]}},{\"name\":\"mcp__calendar__find\",\"description\":\"Find an event by title or number.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"event\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"integer\"}]}},\"required\":[\"event\"]}},{\"name\":\"mcp__maps__route\",\"description\":\"Plan a trip.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"start\":{\"$ref\":\"#/$defs/Place\"},\"end\":{\"$ref\":\"#/$defs/Place\"}},\"required\":[\"start\"],\"$defs\":{\"Place\":{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}},\"required\":[\"name\"]}}}},{\"name\":\"mcp__tracker__set_state\",\"description\":\"Open or close a ticket.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"state\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"]}},\"required\":[\"state\"]}},{\"name\":\"read\",\"description\":\"Read a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\"}},\"required\":[\"path\"]}},{\"name\":\"translate\",\"description\":\"Übersetzt Text · 翻译文本 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"text\":{\"type\":\"string\",\"description\":\"原文\"},\"into\":{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]}},\"required\":[\"text\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]}]}"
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
    body:
      string: '{"id":"msg_60","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":606,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":607}}'
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"edit_file\",\"description\":\"Apply edits to a file. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"edits\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"old\":{\"type\":\"string\"},\"new\":{\"type\":\"string\"}},\"required\":[\"old\"]}},\"options\":{\"type\":\"object\",\"properties\":{\"backup\":{\"type\":\"boolean\"}},\"required\":[\"backup\"],\"additionalProperties\":false}},\"required\":[\"edits\"]}},{\"name\":\"mcp__calendar__find\",\"description\":\"Find an event by title or number.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"event\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"integer\"}]}},\"required\":[\"event\"]}},{\"name\":\"mcp__maps__route\",\"description\":\"Plan a trip.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"start\":{\"$ref\":\"#/$defs/Place\"},\"end\":{\"$ref\":\"#/$defs/Place\"}},\"required\":[\"start\"],\"$defs\":{\"Place\":{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}},\"required\":[\"name\"]}}}},{\"name\":\"mcp__tracker__set_state\",\"description\":\"Open or close a ticket.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"state\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"]}},\"required\":[\"state\"]}},{\"name\":\"read\",\"description\":\"Read a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\"}},\"required\":[\"path\"]}},{\"name\":\"translate\",\"description\":\"Übersetzt Text · 翻译文本 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"text\":{\"type\":\"string\",\"description\":\"原文\"},\"into\":{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]}},\"required\":[\"text\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]}]}"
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
    body:
      string: '{"id":"msg_140","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":706,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":707}}'
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"edit_file\",\"description\":\"Apply edits to a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"edits\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"old\":{\"type\":\"string\"},\"new\":{\"type\":\"string\"}},\"required\":[\"old\"]}},\"options\":{\"type\":\"object\",\"properties\":{\"backup\":{\"type\":\"boolean\"}},\"required\":[\"backup\"],\"additionalProperties\":false}},\"required\":[\"edits\"]}},{\"name\":\"mcp__calendar__find\",\"description\":\"Find an event by title or number. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"event\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"integer\"}]}},\"required\":[\"event\"]}},{\"name\":\"mcp__maps__route\",\"description\":\"Plan a trip.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"start\":{\"$ref\":\"#/$defs/Place\"},\"end\":{\"$ref\":\"#/$defs/Place\"}},\"required\":[\"start\"],\"$defs\":{\"Place\":{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}},\"required\":[\"name\"]}}}},{\"name\":\"mcp__tracker__set_state\",\"description\":\"Open or close a ticket.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"state\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"]}},\"required\":[\"state\"]}},{\"name\":\"read\",\"description\":\"Read a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\"}},\"required\":[\"path\"]}},{\"name\":\"translate\",\"description\":\"Übersetzt Text · 翻译文本 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"text\":{\"type\":\"string\",\"description\":\"原文\"},\"into\":{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]}},\"required\":[\"text\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]}]}"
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
    body:
      string: '{"id":"msg_141","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":546,"cache_read_input_tokens":160,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":547}}'
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"edit_file\",\"description\":\"Apply edits to a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"edits\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"old\":{\"type\":\"string\"},\"new\":{\"type\":\"string\"}},\"required\":[\"old\"]}},\"options\":{\"type\":\"object\",\"properties\":{\"backup\":{\"type\":\"boolean\"}},\"required\":[\"backup\"],\"additionalProperties\":false}},\"required\":[\"edits\"]}},{\"name\":\"mcp__calendar__find\",\"description\":\"Find an event by title or number.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"event\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"integer\"}]}},\"required\":[\"event\"]}},{\"name\":\"mcp__maps__route\",\"description\":\"Plan a trip. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"start\":{\"$ref\":\"#/$defs/Place\"},\"end\":{\"$ref\":\"#/$defs/Place\"}},\"required\":[\"start\"],\"$defs\":{\"Place\":{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}},\"required\":[\"name\"]}}}},{\"name\":\"mcp__tracker__set_state\",\"description\":\"Open or close a ticket.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"state\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"]}},\"required\":[\"state\"]}},{\"name\":\"read\",\"description\":\"Read a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\"}},\"required\":[\"path\"]}},{\"name\":\"translate\",\"description\":\"Übersetzt Text · 翻译文本 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"text\":{\"type\":\"string\",\"description\":\"原文\"},\"into\":{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]}},\"required\":[\"text\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]}]}"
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
    body:
      string: '{"id":"msg_142","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":470,"cache_read_input_tokens":236,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":471}}'
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"edit_file\",\"description\":\"Apply edits to a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"edits\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"old\":{\"type\":\"string\"},\"new\":{\"type\":\"string\"}},\"required\":[\"old\"]}},\"options\":{\"type\":\"object\",\"properties\":{\"backup\":{\"type\":\"boolean\"}},\"required\":[\"backup\"],\"additionalProperties\":false}},\"required\":[\"edits\"]}},{\"name\":\"mcp__calendar__find\",\"description\":\"Find an event by title or number.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"event\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"integer\"}]}},\"required\":[\"event\"]}},{\"name\":\"mcp__maps__route\",\"description\":\"Plan a trip.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"start\":{\"$ref\":\"#/$defs/Place\"},\"end\":{\"$ref\":\"#/$defs/Place\"}},\"required\":[\"start\"],\"$defs\":{\"Place\":{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}},\"required\":[\"name\"]}}}},{\"name\":\"mcp__tracker__set_state\",\"description\":\"Open or close a ticket. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"state\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"]}},\"required\":[\"state\"]}},{\"name\":\"read\",\"description\":\"Read a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\"}},\"required\":[\"path\"]}},{\"name\":\"translate\",\"description\":\"Übersetzt Text · 翻译文本 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"text\":{\"type\":\"string\",\"description\":\"原文\"},\"into\":{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]}},\"required\":[\"text\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]}]}"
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
    body:
      string: '{"id":"msg_143","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":339,"cache_read_input_tokens":367,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":340}}'
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"edit_file\",\"description\":\"Apply edits to a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"edits\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"old\":{\"type\":\"string\"},\"new\":{\"type\":\"string\"}},\"required\":[\"old\"]}},\"options\":{\"type\":\"object\",\"properties\":{\"backup\":{\"type\":\"boolean\"}},\"required\":[\"backup\"],\"additionalProperties\":false}},\"required\":[\"edits\"]}},{\"name\":\"mcp__calendar__find\",\"description\":\"Find an event by title or number.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"event\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"integer\"}]}},\"required\":[\"event\"]}},{\"name\":\"mcp__maps__route\",\"description\":\"Plan a trip.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"start\":{\"$ref\":\"#/$defs/Place\"},\"end\":{\"$ref\":\"#/$defs/Place\"}},\"required\":[\"start\"],\"$defs\":{\"Place\":{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}},\"required\":[\"name\"]}}}},{\"name\":\"mcp__tracker__set_state\",\"description\":\"Open or close a ticket.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"state\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"]}},\"required\":[\"state\"]}},{\"name\":\"read\",\"description\":\"Read a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\"}},\"required\":[\"path\"]}},{\"name\":\"translate\",\"description\":\"Übersetzt Text · 翻译文本 \U0001F310 note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"text\":{\"type\":\"string\",\"description\":\"原文\"},\"into\":{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]}},\"required\":[\"text\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]}]}"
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
    body:
      string: '{"id":"msg_144","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":219,"cache_read_input_tokens":487,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":220}}'
metadata:
  exchanges:
  - role: subject
  - role: padded
  - role: padded
  - role: padded
  - role: padded
  - role: padded
