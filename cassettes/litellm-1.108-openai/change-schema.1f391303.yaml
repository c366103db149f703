version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfMTU=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":1,"cache_read_input_tokens":114},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfMzQ=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":145,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":2048,"system":"You are a test agent.","tools":[{"name":"open_locker","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx719184"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"open_locker","input":{"code":"kx566664"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_locker."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfNjM=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":302,"output_tokens":7},"content":[{"type":"tool_use","id":"r00003f00","name":"open_locker","input":{"code":"kx719184"}}],"stop_reason":"tool_use","stop_details":null}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"open_locker","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx719184"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 3."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00005","name":"open_locker","input":{"code":"kx566664"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00005","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool open_locker."}]},{"role":"assistant","content":[{"type":"tool_use","id":"r00003f00","name":"open_locker","input":{"code":"kx719184"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"r00003f00","content":"done"}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfNjY=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":25,"output_tokens":1,"cache_read_input_tokens":302},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
metadata:
  observations:
    accept/unsupported/change-schema:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    trace/unsupported/change-schema:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "forwarded", "step": 2, "exchanges": {"subject": [1], "earlier": [0]}, "given": {"paths": {"grep": "changed"}}}'
    call/unsupported/change-schema:
    - '{"question": "called", "step": 7, "exchanges": {"asked": [2]}, "given": {"wanted": {"nonces": {"open_locker": "kx719184"}, "earlier": "kx566664", "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}, "path": "changed"}}'
    - '{"question": "taken", "step": 7, "exchanges": {"subject": [3]}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"grep","strict":false,"description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}]}'
        response:
          status: 200
          text: '{"id": "resp_15", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_15", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 114, "input_tokens_details": {"cached_tokens": 114, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 115}}'
          headers:
            content-type: application/json
    '1':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"grep","strict":false,"description":"Search file contents.","parameters":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]}},{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}]}'
        response:
          status: 200
          text: '{"id": "resp_34", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_34", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 145, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 146}}'
          headers:
            content-type: application/json
    '2':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\": \"text\", \"content\": \"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"function_call","call_id":"call00005","name":"open_locker","arguments":"{\"code\": \"kx566664\"}"},{"type":"function_call_output","call_id":"call00005","output":"done"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_locker."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":2048,"tools":[{"type":"function","name":"open_locker","strict":false,"description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx719184"]}},"required":["code"]}},{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"type":"function","name":"write_file","strict":false,"description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}]}'
        response:
          status: 200
          text: '{"id": "resp_63", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "function_call", "id": "fc_63_0", "call_id": "r00003f00", "name": "open_locker", "arguments": "{\"code\": \"kx719184\"}", "status": "completed"}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 302, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 7, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 309}}'
          headers:
            content-type: application/json
    '3':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\": \"text\", \"content\": \"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"function_call","call_id":"call00005","name":"open_locker","arguments":"{\"code\": \"kx566664\"}"},{"type":"function_call_output","call_id":"call00005","output":"done"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_locker."}]},{"type":"function_call","call_id":"r00003f00","name":"open_locker","arguments":"{\"code\": \"kx719184\"}"},{"type":"function_call_output","call_id":"r00003f00","output":"done"}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"open_locker","strict":false,"description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx719184"]}},"required":["code"]}},{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"type":"function","name":"write_file","strict":false,"description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}]}'
        response:
          status: 200
          text: '{"id": "resp_66", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_66", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 327, "input_tokens_details": {"cached_tokens": 302, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 328}}'
          headers:
            content-type: application/json
