version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: "{\"model\":\"to-openai\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"mcp__app__tag_task\",\"description\":\"Tag the task. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"type\":\"integer\"}},\"required\":[\"mode\"]}},{\"name\":\"mcp__app__tag_tasz\",\"description\":\"Send the event.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"array\",\"items\":{\"type\":\"boolean\",\"default\":false},\"minItems\":1,\"maxItems\":5}}}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]}]}"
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfNzk=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":169,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: "{\"model\":\"to-openai\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"mcp__app__tag_task\",\"description\":\"Tag the task. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"type\":\"integer\"}},\"required\":[\"mode\"]}},{\"name\":\"mcp__app__tag_tasz\",\"description\":\"Send the event.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"string\"}},\"required\":[\"type\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]}]}"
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfODA=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":96,"output_tokens":1,"cache_read_input_tokens":62},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: "{\"model\":\"to-openai\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"mcp--app--tag-task\",\"description\":\"List the chart.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"string\",\"enum\":[\"中文\",\"français\"],\"description\":\"What to use.\"},\"title\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"null\"}],\"default\":null},\"path\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"object\",\"properties\":{\"dryRun\":{\"$ref\":\"#/$defs/Item\"}}}]}},\"required\":[\"type\",\"title\",\"path\"],\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"string\"},\"dryRun\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\",\"description\":\"What to use.\"}},\"required\":[\"query\"]}}}},{\"name\":\"mcp__app__tag_task\",\"description\":\"Tag the task. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"type\":\"integer\"}},\"required\":[\"mode\"]}},{\"name\":\"mcp__app__tag_tasz\",\"description\":\"Send the event.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"string\"},\"note\":{\"type\":\"string\"}},\"required\":[\"type\"]}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 3.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 4.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 5.\"}]}]}"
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfODE=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":473,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
metadata:
  observations:
    accept/unsupported/generated-95c70cdf:
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 9, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    trace/unsupported/generated-95c70cdf:
    - '{"question": "forwarded", "step": 2, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
    - '{"question": "forwarded", "step": 5, "exchanges": {"earlier": [0], "subject": [1]}, "given": {"paths": {"mcp__app__tag_tasz": "changed"}}}'
    - '{"question": "forwarded", "step": 9, "exchanges": {"earlier": [0, 1], "subject": [2]}, "given": {"paths": {"mcp__app__tag_tasz": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: "{\"model\":\"reference\",\"input\":[{\"type\":\"message\",\"role\":\"developer\",\"content\":[{\"type\":\"input_text\",\"text\":\"You are a test agent.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 1.\"}]},{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"OK.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 2.\"}]}],\"include\":[\"reasoning.encrypted_content\"],\"max_output_tokens\":16,\"tools\":[{\"type\":\"function\",\"name\":\"mcp__app__tag_task\",\"strict\":false,\"description\":\"Tag the task. Übersetzt · 翻译 \U0001F310\",\"parameters\":{\"type\":\"object\",\"properties\":{\"mode\":{\"type\":\"integer\"}},\"required\":[\"mode\"]}},{\"type\":\"function\",\"name\":\"mcp__app__tag_tasz\",\"strict\":false,\"description\":\"Send the event.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"array\",\"items\":{\"type\":\"boolean\",\"default\":false},\"minItems\":1,\"maxItems\":5}}}}]}"
    '1':
      upstream:
        path: /v1/responses
        headers: {}
        body: "{\"model\":\"reference\",\"input\":[{\"type\":\"message\",\"role\":\"developer\",\"content\":[{\"type\":\"input_text\",\"text\":\"You are a test agent.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 1.\"}]},{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"OK.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 2.\"}]},{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"OK.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 3.\"}]}],\"include\":[\"reasoning.encrypted_content\"],\"max_output_tokens\":16,\"tools\":[{\"type\":\"function\",\"name\":\"mcp__app__tag_task\",\"strict\":false,\"description\":\"Tag the task. Übersetzt · 翻译 \U0001F310\",\"parameters\":{\"type\":\"object\",\"properties\":{\"mode\":{\"type\":\"integer\"}},\"required\":[\"mode\"]}},{\"type\":\"function\",\"name\":\"mcp__app__tag_tasz\",\"strict\":false,\"description\":\"Send the event.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"string\"}},\"required\":[\"type\"]}}]}"
    '2':
      upstream:
        path: /v1/responses
        headers: {}
        body: "{\"model\":\"reference\",\"input\":[{\"type\":\"message\",\"role\":\"developer\",\"content\":[{\"type\":\"input_text\",\"text\":\"You are a test agent.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 1.\"}]},{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"OK.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 2.\"}]},{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"OK.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 3.\"}]},{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"OK.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 4.\"}]},{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"OK.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 5.\"}]}],\"include\":[\"reasoning.encrypted_content\"],\"max_output_tokens\":16,\"tools\":[{\"type\":\"function\",\"name\":\"mcp--app--tag-task\",\"strict\":false,\"description\":\"List the chart.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"string\",\"enum\":[\"中文\",\"français\"],\"description\":\"What to use.\"},\"title\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"null\"}],\"default\":null},\"path\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"object\",\"properties\":{\"dryRun\":{\"$ref\":\"#/$defs/Item\"}}}]}},\"required\":[\"type\",\"title\",\"path\"],\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"query\":{\"type\":\"string\"},\"dryRun\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\",\"description\":\"What to use.\"}},\"required\":[\"query\"]}}}},{\"type\":\"function\",\"name\":\"mcp__app__tag_task\",\"strict\":false,\"description\":\"Tag the task. Übersetzt · 翻译 \U0001F310\",\"parameters\":{\"type\":\"object\",\"properties\":{\"mode\":{\"type\":\"integer\"}},\"required\":[\"mode\"]}},{\"type\":\"function\",\"name\":\"mcp__app__tag_tasz\",\"strict\":false,\"description\":\"Send the event.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"type\":{\"type\":\"string\"},\"note\":{\"type\":\"string\"}},\"required\":[\"type\"]}}]}"
