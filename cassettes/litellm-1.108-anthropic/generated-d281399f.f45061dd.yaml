version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"get-order\",\"description\":\"Get the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"string\",\"description\":\"原文 \U0001F310\"}},\"required\":[\"title\"]}},\"required\":[\"title\"]}},{\"name\":\"mcp__app__tag_file\",\"description\":\"Tag the file. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"query\":{\"$ref\":\"#/$defs/Item\"}},\"required\":[\"query\"],\"additionalProperties\":false,\"$defs\":{\"Item\":{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"string\",\"description\":\"What to use.\"},\"query\":{\"type\":\"boolean\"}},\"additionalProperties\":false}}}},{\"name\":\"move-task\",\"description\":\"Move the task.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"null\"}],\"default\":null}},\"required\":[\"type\"],\"additionalProperties\":false}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]}]}"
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
      string: '{"id":"msg_104","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":331,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"mcp__app__tag_chart","description":"Tag the chart.","input_schema":{"type":"object","properties":{"description":{"type":"string","enum":["open","closed"],"description":"Such as \"a\\b\".\nNot <c>."}},"required":["description"]}},{"name":"move-task","description":"Edit the order.","input_schema":{"type":"object","properties":{}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"move-task"}}]}]}'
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
    body:
      string: '{"id":"msg_105","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":161,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}'
metadata:
  observations:
    accept/addition-only/generated-d281399f:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    trace/addition-only/generated-d281399f:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}, "given": {"paths": {}}}'
    - '{"question": "forwarded", "step": 4, "exchanges": {"earlier": [0], "subject": [1]}, "given": {"paths": {"move-task": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "get-order", "description": "Get the order.", "input_schema": {"type": "object", "properties": {"title": {"type": "object", "properties": {"title": {"type": "string", "description": "\u539f\u6587 \ud83c\udf10"}}, "required": ["title"]}}, "required": ["title"]}}, {"name": "mcp__app__tag_file", "description": "Tag the file. \u00dcbersetzt \u00b7 \u7ffb\u8bd1 \ud83c\udf10", "input_schema": {"type": "object", "properties": {"query": {"$ref": "#/$defs/Item"}}, "required": ["query"], "additionalProperties": false, "$defs": {"Item": {"type": "object", "properties": {"id": {"type": "string", "description": "What to use."}, "query": {"type": "boolean"}}, "additionalProperties": false}}}}, {"name": "move-task", "description": "Move the task.", "input_schema": {"type": "object", "properties": {"type": {"anyOf": [{"type": "string"}, {"type": "null"}], "default": null}}, "required": ["type"], "additionalProperties": false}}]}'
    '1':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "move-task"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "mcp__app__tag_chart", "description": "Tag the chart.", "input_schema": {"type": "object", "properties": {"description": {"type": "string", "enum": ["open", "closed"], "description": "Such as \"a\\b\".\nNot <c>."}}, "required": ["description"]}}, {"name": "move-task", "description": "Edit the order.", "input_schema": {"type": "object", "properties": {}}, "defer_loading": true}]}'
