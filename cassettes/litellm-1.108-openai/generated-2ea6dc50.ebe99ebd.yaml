version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"Mcp__app__get_notz","description":"Tag the note.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"description":{"anyOf":[{"type":"string"},{"type":"object","properties":{"mode":{"type":"boolean"}},"required":["mode"],"additionalProperties":false}]},"query":{"type":"array","items":{"type":"object","properties":{"description":{"type":"array","items":{"type":"number","minimum":0,"maximum":1}}},"required":["description"],"additionalProperties":false},"description":"As the user gave it."},"id":{"anyOf":[{"type":"integer"},{"type":"null"}],"default":null,"description":"Such as \"a\\b\".\nNot <c>."}},"additionalProperties":false}},{"name":"find_event","description":"Find the event.","input_schema":{"type":"object","properties":{"dryRun":{"type":"integer","minimum":1,"maximum":50}},"required":["dryRun"],"additionalProperties":false}},{"name":"mcp__app__get_note","description":"Get the note.","input_schema":{"type":"object","properties":{"page_size":{"type":"boolean"},"mode":{"type":"array","items":{"type":"string","format":"date-time"}}},"required":["page_size","mode"],"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfNDM=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":488,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"Mcp__app__get_notz","description":"Tag the note.\n\nUse `id` if known.","input_schema":{"type":"object","properties":{"mode":{"description":"What to use.","title":"Mode","type":"string"},"dryRun":{"items":{"anyOf":[{"type":"string"},{"type":"object","properties":{"query":{"pattern":"^[a-z]+$","title":"Query","type":"string"}}}]},"title":"Dryrun","type":"array"},"id":{"anyOf":[{"type":"string"},{"type":"object","properties":{"path":{"properties":{"title":{"items":{"type":"string"},"title":"Title","type":"array"}},"required":["title"],"title":"Path","type":"object"}},"required":["path"]}],"title":"Id"}},"required":["mode"]}},{"name":"find_event","description":"Find the event.","input_schema":{"type":"object","properties":{"dryRun":{"type":"integer","minimum":1,"maximum":50}},"required":["dryRun"],"additionalProperties":false}},{"name":"mcp__app__get_note","description":"Get the note.","input_schema":{"type":"object","properties":{"page_size":{"type":"boolean"},"mode":{"type":"array","items":{"type":"string","format":"date-time"}}},"required":["page_size","mode"],"additionalProperties":false}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 6."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00020","name":"mcp__app__get_note","input":{"page_size":true,"mode":["2025-01-01T00:00:00Z"]}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00020","content":"done"}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfNDc=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":573,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
metadata:
  observations:
    accept/unsupported/generated-2ea6dc50:
    - '{"question": "taken", "step": 18, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 20, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    trace/unsupported/generated-2ea6dc50:
    - '{"question": "forwarded", "step": 18, "exchanges": {"subject": [0]}}'
    - '{"question": "forwarded", "step": 20, "exchanges": {"subject": [1], "earlier": [0]}, "given": {"paths": {"Mcp__app__get_notz": "changed"}}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Summary of the conversation so far."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"Mcp__app__get_notz","strict":false,"description":"Tag the note.\n\nUse `id` if known.","parameters":{"type":"object","properties":{"description":{"anyOf":[{"type":"string"},{"type":"object","properties":{"mode":{"type":"boolean"}},"required":["mode"],"additionalProperties":false}]},"query":{"type":"array","items":{"type":"object","properties":{"description":{"type":"array","items":{"type":"number","minimum":0,"maximum":1}}},"required":["description"],"additionalProperties":false},"description":"As the user gave it."},"id":{"anyOf":[{"type":"integer"},{"type":"null"}],"default":null,"description":"Such as \"a\\b\".\nNot <c>."}},"additionalProperties":false}},{"type":"function","name":"find_event","strict":false,"description":"Find the event.","parameters":{"type":"object","properties":{"dryRun":{"type":"integer","minimum":1,"maximum":50}},"required":["dryRun"],"additionalProperties":false}},{"type":"function","name":"mcp__app__get_note","strict":false,"description":"Get the note.","parameters":{"type":"object","properties":{"page_size":{"type":"boolean"},"mode":{"type":"array","items":{"type":"string","format":"date-time"}}},"required":["page_size","mode"],"additionalProperties":false}}]}'
        response:
          status: 200
          text: '{"id": "resp_43", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_43", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 488, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 489}}'
          headers:
            content-type: application/json
    '1':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Summary of the conversation so far."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6."}]},{"type":"function_call","call_id":"call00020","name":"mcp__app__get_note","arguments":"{\"page_size\": true, \"mode\": [\"2025-01-01T00:00:00Z\"]}"},{"type":"function_call_output","call_id":"call00020","output":"done"}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"Mcp__app__get_notz","strict":false,"description":"Tag the note.\n\nUse `id` if known.","parameters":{"type":"object","properties":{"mode":{"description":"What to use.","title":"Mode","type":"string"},"dryRun":{"items":{"anyOf":[{"type":"string"},{"type":"object","properties":{"query":{"pattern":"^[a-z]+$","title":"Query","type":"string"}}}]},"title":"Dryrun","type":"array"},"id":{"anyOf":[{"type":"string"},{"type":"object","properties":{"path":{"properties":{"title":{"items":{"type":"string"},"title":"Title","type":"array"}},"required":["title"],"title":"Path","type":"object"}},"required":["path"]}],"title":"Id"}},"required":["mode"]}},{"type":"function","name":"find_event","strict":false,"description":"Find the event.","parameters":{"type":"object","properties":{"dryRun":{"type":"integer","minimum":1,"maximum":50}},"required":["dryRun"],"additionalProperties":false}},{"type":"function","name":"mcp__app__get_note","strict":false,"description":"Get the note.","parameters":{"type":"object","properties":{"page_size":{"type":"boolean"},"mode":{"type":"array","items":{"type":"string","format":"date-time"}}},"required":["page_size","mode"],"additionalProperties":false}}]}'
        response:
          status: 200
          text: '{"id": "resp_47", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_47", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 573, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 574}}'
          headers:
            content-type: application/json
