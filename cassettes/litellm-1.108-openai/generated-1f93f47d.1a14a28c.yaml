version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: "{\"model\":\"to-openai\",\"max_tokens\":1,\"system\":\"You are a test agent.\",\"tools\":[{\"name\":\"edit-file\",\"description\":\"Edit the file. Übersetzt · 翻译 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"type\":{\"anyOf\":[{\"type\":\"integer\",\"minimum\":1,\"maximum\":50},{\"type\":\"null\"}],\"default\":null,\"description\":\"As the user gave it.\",\"title\":\"Type\"},\"path\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"object\",\"properties\":{\"path\":{\"title\":\"Path\",\"type\":\"string\"},\"id\":{\"title\":\"Id\",\"type\":\"string\"}}}],\"title\":\"Path\"}}}},{\"name\":\"tag-order\",\"description\":\"Tag the order.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"mode\":{\"type\":\"string\"}},\"required\":[\"mode\"],\"additionalProperties\":false}}],\"messages\":[{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 1.\"}]},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"OK.\"}]},{\"role\":\"user\",\"content\":[{\"type\":\"text\",\"text\":\"Turn 2.\"}]}]}"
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfNDQ=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":279,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"edit-file","description":"Tag the order.","input_schema":{"type":"object","properties":{"mode":{"type":"string"}},"required":["mode"],"additionalProperties":false}},{"name":"mcp__app__edit_event","description":"Edit the event.","input_schema":{"type":"object","properties":{"type":{"anyOf":[{"type":"string"},{"type":"object","properties":{"description":{"$ref":"#/$defs/Item"}},"required":["description"]}]}},"required":["type"],"$defs":{"Item":{"type":"object","properties":{"query":{"type":"string","enum":["open","closed"]}},"required":["query"]}}}},{"name":"tag_note","description":"Tag the note.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"path":{"type":"string"},"title":{"type":"object","properties":{"mode":{"type":"object","properties":{"page_size":{"type":"object","properties":{"mode":{"type":"string","pattern":"^[a-z]+$"}},"additionalProperties":false}},"required":["page_size"],"additionalProperties":false}},"required":["mode"],"additionalProperties":false}},"required":["query","path","title"],"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 5."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfNDU=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":513,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
metadata:
  observations:
    accept/unsupported/generated-1f93f47d:
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 9, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    trace/unsupported/generated-1f93f47d:
    - '{"question": "forwarded", "step": 1, "exchanges": {"subject": [0]}}'
    - '{"question": "forwarded", "step": 9, "exchanges": {"subject": [1], "earlier": [0]}, "given": {"paths": {"edit-file": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: "{\"model\":\"reference\",\"input\":[{\"type\":\"message\",\"role\":\"developer\",\"content\":[{\"type\":\"input_text\",\"text\":\"You are a test agent.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 1.\"}]},{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"OK.\"}]},{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Turn 2.\"}]}],\"include\":[\"reasoning.encrypted_content\"],\"max_output_tokens\":16,\"tools\":[{\"type\":\"function\",\"name\":\"edit-file\",\"strict\":false,\"description\":\"Edit the file. Übersetzt · 翻译 \U0001F310\",\"parameters\":{\"type\":\"object\",\"properties\":{\"type\":{\"anyOf\":[{\"type\":\"integer\",\"minimum\":1,\"maximum\":50},{\"type\":\"null\"}],\"default\":null,\"description\":\"As the user gave it.\",\"title\":\"Type\"},\"path\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"object\",\"properties\":{\"path\":{\"title\":\"Path\",\"type\":\"string\"},\"id\":{\"title\":\"Id\",\"type\":\"string\"}}}],\"title\":\"Path\"}}}},{\"type\":\"function\",\"name\":\"tag-order\",\"strict\":false,\"description\":\"Tag the order.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"mode\":{\"type\":\"string\"}},\"required\":[\"mode\"],\"additionalProperties\":false}}]}"
        response:
          status: 200
          text: '{"id": "resp_44", "object": "response", "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_44", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 279, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 280}}'
          headers:
            content-type: application/json
    '1':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 5."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"edit-file","strict":false,"description":"Tag the order.","parameters":{"type":"object","properties":{"mode":{"type":"string"}},"required":["mode"],"additionalProperties":false}},{"type":"function","name":"mcp__app__edit_event","strict":false,"description":"Edit the event.","parameters":{"type":"object","properties":{"type":{"anyOf":[{"type":"string"},{"type":"object","properties":{"description":{"$ref":"#/$defs/Item"}},"required":["description"]}]}},"required":["type"],"$defs":{"Item":{"type":"object","properties":{"query":{"type":"string","enum":["open","closed"]}},"required":["query"]}}}},{"type":"function","name":"tag_note","strict":false,"description":"Tag the note.","parameters":{"type":"object","properties":{"query":{"type":"string"},"path":{"type":"string"},"title":{"type":"object","properties":{"mode":{"type":"object","properties":{"page_size":{"type":"object","properties":{"mode":{"type":"string","pattern":"^[a-z]+$"}},"additionalProperties":false}},"required":["page_size"],"additionalProperties":false}},"required":["mode"],"additionalProperties":false}},"required":["query","path","title"],"additionalProperties":false}}]}'
        response:
          status: 200
          text: '{"id": "resp_45", "object": "response", "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_45", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 513, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 514}}'
          headers:
            content-type: application/json
