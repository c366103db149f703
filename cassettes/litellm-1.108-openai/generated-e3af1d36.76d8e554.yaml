version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"findUser","description":"Find the order.","input_schema":{"type":"object","properties":{"mode":{"type":"object","properties":{"query":{"type":"string","pattern":"^[a-z]+$","description":"Such as \"a\\b\".\nNot <c>."}},"required":["query"]}}}},{"name":"mcp__app__tag_page","description":"Tag the page.","input_schema":{"type":"object","properties":{"path":{"type":"boolean"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Summary of the conversation so far."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00007","name":"findUser","input":{"mode":{"query":"a"}}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00007","content":"done"},{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 4."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfNTU=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":225,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
metadata:
  observations:
    accept/unsupported/generated-e3af1d36:
    - '{"question": "taken", "step": 13, "exchanges": {"subject": [0]}, "given": {"change": "list"}}'
    trace/unsupported/generated-e3af1d36:
    - '{"question": "forwarded", "step": 13, "exchanges": {"subject": [0]}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Summary of the conversation so far."}]},{"type":"function_call","call_id":"call00007","name":"findUser","arguments":"{\"mode\": {\"query\": \"a\"}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"findUser","strict":false,"description":"Find the order.","parameters":{"type":"object","properties":{"mode":{"type":"object","properties":{"query":{"type":"string","pattern":"^[a-z]+$","description":"Such as \"a\\b\".\nNot <c>."}},"required":["query"]}}}},{"type":"function","name":"mcp__app__tag_page","strict":false,"description":"Tag the page.","parameters":{"type":"object","properties":{"path":{"type":"boolean"}},"required":["path"]}}]}'
        response:
          status: 200
          text: '{"id": "resp_55", "object": "response", "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_55", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 225, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 226}}'
          headers:
            content-type: application/json
