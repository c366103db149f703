version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: "{\"model\":\"to-openai\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"get-order\",\"description\":\"Get the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"string\",\"description\":\"原文 \U0001F310\"}},\"required\":[\"title\"]}},\"required\":[\"title\"]}},{\"name\":\"mcp__app__tag_file\",\"description\":\"Tag the file. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"$ref\":\"#/$defs/Item\"}},\"required\":[\"query\"],\"additionalProperties\":false,\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"string\",\"description\":\"What to use.\"},\"query\":{\"type\":\"boolean\"}},\"additionalProperties\":false}}}},{\"name\":\"move-task\",\"description\":\"Move the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"null\"}],\"default\":null}},\"required\":[\"type\"],\"additionalProperties\":false}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]}]}"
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfODc=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":334,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"mcp__app__tag_chart","description":"Tag the chart.","input_schema":{"type":"object","properties":{"description":{"type":"string","enum":["open","closed"],"description":"Such as \"a\\b\".\nNot <c>."}},"required":["description"]}},{"name":"move-task","description":"Edit the order.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfODg=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":161,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
metadata:
  observations:
    accept/unsupported/generated-d281399f:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    trace/unsupported/generated-d281399f:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
    - '{"question": "forwarded", "step": 4, "exchanges": {"earlier": [0], "subject": [1]}, "given": {"paths": {"move-task": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: "{\"model\":\"reference\",\"input\":[{\"type\":\"message\",\"role\":\"developer\",\"content\":[{\"type\":\"input_text\",\"text\":\"You are a test agent.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 1.\"}]}],\"include\":[\"reasoning.encrypted_content\"],\"max_output_tokens\":16,\"tools\":[{\"type\":\"function\",\"name\":\"get-order\",\"strict\":false,\"description\":\"Get the order.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"string\",\"description\":\"原文 \U0001F310\"}},\"required\":[\"title\"]}},\"required\":[\"title\"]}},{\"type\":\"function\",\"name\":\"mcp__app__tag_file\",\"strict\":false,\"description\":\"Tag the file. Übersetzt · 翻译 \U0001F310\",\"parameters\":{\"type\":\"object\",\"properties\":{\"query\":{\"$ref\":\"#/$defs/Item\"}},\"required\":[\"query\"],\"additionalProperties\":false,\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"string\",\"description\":\"What to use.\"},\"query\":{\"type\":\"boolean\"}},\"additionalProperties\":false}}}},{\"type\":\"function\",\"name\":\"move-task\",\"strict\":false,\"description\":\"Move the task.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"type\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"null\"}],\"default\":null}},\"required\":[\"type\"],\"additionalProperties\":false}}]}"
    '1':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"mcp__app__tag_chart","strict":false,"description":"Tag the chart.","parameters":{"type":"object","properties":{"description":{"type":"string","enum":["open","closed"],"description":"Such as \"a\\b\".\nNot <c>."}},"required":["description"]}},{"type":"function","name":"move-task","strict":false,"description":"Edit the order.","parameters":{"type":"object","properties":{}}}]}'
