version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: "{\"model\":\"to-anthropic\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"MoveOrder\",\"description\":\"Edit the user.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\",\"format\":\"date-time\"}},\"required\":[\"path\"]}},{\"name\":\"edit-note\",\"description\":\"Edit the note.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"title\":{\"type\":\"array\",\"items\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":50},\"description\":\"As the user gave it.\"},\"mode\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"]}},\"required\":[\"title\"]},\"description\":\"原文 \U0001F310\"}},\"required\":[\"title\"]}},{\"name\":\"moveOrder\",\"description\":\"Move the order. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"page_size\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"],\"description\":\"原文 \U0001F310\"},\"path\":{\"type\":\"string\",\"pattern\":\"^[a-z]+$\",\"description\":\"As the user gave it.\"},\"mode\":{\"type\":\"integer\"}},\"required\":[\"page_size\",\"path\",\"mode\"],\"additionalProperties\":false}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]}]}"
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
      string: '{"id":"msg_64","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":397,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"tag-note","description":"Tag the note. Returns JSON.","input_schema":{"type":"object","properties":{"description":{"type":"string","pattern":"^[a-z]+$","description":"What to use."}},"required":["description"],"additionalProperties":false}},{"name":"find_file","description":"Send the order.","input_schema":{"type":"object","properties":{"query":{"type":"string","enum":["中文","français"],"description":"What to use."}}},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"moveOrder","input":{"page_size":"open","path":"a","mode":1}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"find_file"}}]}]}'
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
      string: '{"id":"msg_68","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":226,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"MoveOrder","description":"Tag the note. Returns JSON.","input_schema":{"type":"object","properties":{"description":{"type":"string","pattern":"^[a-z]+$","description":"What to use."}},"required":["description"],"additionalProperties":false}},{"name":"find_file","description":"Send the order.","input_schema":{"type":"object","properties":{"query":{"type":"string","enum":["中文","français"],"description":"What to use."}}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"moveOrder","input":{"page_size":"open","path":"a","mode":1}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]}]}'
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
      string: '{"id":"msg_75","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":232,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}'
metadata:
  observations:
    accept/addition-only/generated-445a863a:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 8, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 10, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    trace/addition-only/generated-445a863a:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "forwarded", "step": 8, "exchanges": {"subject": [1], "earlier": [0]}, "given": {"paths": {"find_file": "added"}}}'
    - '{"question": "forwarded", "step": 10, "exchanges": {"subject": [2], "earlier": [0, 1]}, "given": {"paths": {"MoveOrder": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "MoveOrder", "description": "Edit the user.", "input_schema": {"type": "object", "properties": {"path": {"type": "string", "format": "date-time"}}, "required": ["path"]}}, {"name": "edit-note", "description": "Edit the note.", "input_schema": {"type": "object", "properties": {"title": {"type": "array", "items": {"type": "object", "properties": {"title": {"type": "array", "items": {"type": "integer", "minimum": 1, "maximum": 50}, "description": "As the user gave it."}, "mode": {"type": "string", "enum": ["open", "closed"]}}, "required": ["title"]}, "description": "\u539f\u6587 \ud83c\udf10"}}, "required": ["title"]}}, {"name": "moveOrder", "description": "Move the order. \u00dcbersetzt \u00b7 \u7ffb\u8bd1 \ud83c\udf10", "input_schema": {"type": "object", "properties": {"page_size": {"type": "string", "enum": ["open", "closed"], "description": "\u539f\u6587 \ud83c\udf10"}, "path": {"type": "string", "pattern": "^[a-z]+$", "description": "As the user gave it."}, "mode": {"type": "integer"}}, "required": ["page_size", "path", "mode"], "additionalProperties": false}}]}'
        response:
          status: 200
          text: '{"id": "msg_64", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 397, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
    '1':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00005", "name": "moveOrder", "input": {"page_size": "open", "path": "a", "mode": 1}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00005", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "find_file"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "tag-note", "description": "Tag the note. Returns JSON.", "input_schema": {"type": "object", "properties": {"description": {"type": "string", "pattern": "^[a-z]+$", "description": "What to use."}}, "required": ["description"], "additionalProperties": false}}, {"name": "find_file", "description": "Send the order.", "input_schema": {"type": "object", "properties": {"query": {"type": "string", "enum": ["\u4e2d\u6587", "fran\u00e7ais"], "description": "What to use."}}}, "defer_loading": true}]}'
        response:
          status: 200
          text: '{"id": "msg_68", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 226, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
    '2':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00005", "name": "moveOrder", "input": {"page_size": "open", "path": "a", "mode": 1}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00005", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 3."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 4."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "MoveOrder", "description": "Tag the note. Returns JSON.", "input_schema": {"type": "object", "properties": {"description": {"type": "string", "pattern": "^[a-z]+$", "description": "What to use."}}, "required": ["description"], "additionalProperties": false}}, {"name": "find_file", "description": "Send the order.", "input_schema": {"type": "object", "properties": {"query": {"type": "string", "enum": ["\u4e2d\u6587", "fran\u00e7ais"], "description": "What to use."}}}}]}'
        response:
          status: 200
          text: '{"id": "msg_75", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 232, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
