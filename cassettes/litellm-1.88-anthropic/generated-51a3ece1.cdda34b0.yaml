version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18705/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"find_user","description":"Tag the order.","input_schema":{"type":"object","properties":{"page_size":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null}},"additionalProperties":false}},{"name":"get_order","description":"Get the order.","input_schema":{"type":"object","properties":{"type":{"type":"object","properties":{"mode":{"anyOf":[{"type":"string"},{"type":"object","properties":{"page_size":{"type":"string","enum":["open","closed"]},"description":{"type":"object","properties":{"type":{"type":"boolean"}},"required":["type"],"additionalProperties":false}},"required":["page_size","description"],"additionalProperties":false}]}},"required":["mode"],"additionalProperties":false},"path":{"type":"boolean","default":false,"description":"As the user gave it."},"page_size":{"type":"string","enum":["中文","français"]}},"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 7."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 8."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00019","name":"get_order","input":{"type":{"mode":"text"},"path":true,"page_size":"中文"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00019","content":"done"}]}]}'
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
      string: '{"id":"msg_46","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":450,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1,"total_tokens":451}}'
metadata:
  observations:
    accept/unsupported/generated-51a3ece1:
    - '{"question": "taken", "step": 19, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    trace/unsupported/generated-51a3ece1:
    - '{"question": "forwarded", "step": 19, "exchanges": {"subject": [0]}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Summary of the conversation so far."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 6."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 7."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 8."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00019", "name": "get_order", "input": {"type": {"mode": "text"}, "path": true, "page_size": "\u4e2d\u6587"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00019", "content": "done"}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "find_user", "description": "Tag the order.", "input_schema": {"type": "object", "properties": {"page_size": {"anyOf": [{"type": "string"}, {"type": "null"}], "default": null}}, "additionalProperties": false}}, {"name": "get_order", "description": "Get the order.", "input_schema": {"type": "object", "properties": {"type": {"type": "object", "properties": {"mode": {"anyOf": [{"type": "string"}, {"type": "object", "properties": {"page_size": {"type": "string", "enum": ["open", "closed"]}, "description": {"type": "object", "properties": {"type": {"type": "boolean"}}, "required": ["type"], "additionalProperties": false}}, "required": ["page_size", "description"], "additionalProperties": false}]}}, "required": ["mode"], "additionalProperties": false}, "path": {"type": "boolean", "default": false, "description": "As the user gave it."}, "page_size": {"type": "string", "enum": ["\u4e2d\u6587", "fran\u00e7ais"]}}, "additionalProperties": false}}]}'
        response:
          status: 200
          text: '{"id": "msg_46", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 450, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
