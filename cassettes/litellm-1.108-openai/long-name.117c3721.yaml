version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfMQ==","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":66,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx","description":"List shared documents.","input_schema":{"type":"object","properties":{"folder":{"type":"string"}},"required":["folder"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx","input":{"folder":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfNDA=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":214,"output_tokens":1},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":2048,"system":"You are a test agent.","tools":[{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx178447"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault."}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfNjQ=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":334,"output_tokens":37},"content":[{"type":"tool_use","id":"r00004000","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault","input":{"code":"kx178447"}}],"stop_reason":"tool_use","stop_details":null}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-openai","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx178447"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"r00004000","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault","input":{"code":"kx178447"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"r00004000","content":"done"}]}]}'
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
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDowN2NiMjk2NmE2YjQ0ZGQ2ZWVhY2IyZmRjYTZlOTRjZDhkMWFmYWY0YTA0NDJjMDBjNTRhNDc1MjQ3ZjczYzVhO3Jlc3BvbnNlX2lkOnJlc3BfNjc=","type":"message","role":"assistant","model":"to-openai","stop_sequence":null,"usage":{"input_tokens":59,"output_tokens":1,"cache_read_input_tokens":334},"content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_details":null}'
metadata:
  observations:
    accept/unsupported/long-name:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [1]}}'
    trace/unsupported/long-name:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "forwarded", "step": 3, "exchanges": {"subject": [1], "earlier": [0]}}'
    call/unsupported/long-name:
    - '{"question": "called", "step": 4, "exchanges": {"asked": [2]}, "given": {"wanted": {"nonces": {"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault": "kx178447"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}, "path": "listed", "special": ["a long name"]}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [3]}}'
  exchanges:
    '0':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}]}'
        response:
          status: 200
          text: '{"id": "resp_1", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 66, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 67}}'
          headers:
            content-type: application/json
    '1':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx","arguments":"{\"folder\": \"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx","strict":false,"description":"List shared documents.","parameters":{"type":"object","properties":{"folder":{"type":"string"}},"required":["folder"]}},{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}]}'
        response:
          status: 200
          text: '{"id": "resp_40", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_40", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 214, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 215}}'
          headers:
            content-type: application/json
    '2':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\": \"text\", \"content\": \"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault."}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":2048,"tools":[{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault","strict":false,"description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx178447"]}},"required":["code"]}},{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"type":"function","name":"write_file","strict":false,"description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}]}'
        response:
          status: 200
          text: '{"id": "resp_64", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "function_call", "id": "fc_64_0", "call_id": "r00004000", "name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault", "arguments": "{\"code\": \"kx178447\"}", "status": "completed"}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 334, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 37, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 371}}'
          headers:
            content-type: application/json
    '3':
      upstream:
        path: /v1/responses
        headers: {}
        body: '{"model":"reference","input":[{"type":"message","role":"developer","content":[{"type":"input_text","text":"You are a test agent."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\": \"text\", \"content\": \"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault."}]},{"type":"function_call","call_id":"r00004000","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault","arguments":"{\"code\": \"kx178447\"}"},{"type":"function_call_output","call_id":"r00004000","output":"done"}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"tools":[{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault","strict":false,"description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx178447"]}},"required":["code"]}},{"type":"function","name":"read","strict":false,"description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"type":"function","name":"write_file","strict":false,"description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}]}'
        response:
          status: 200
          text: '{"id": "resp_67", "object": "response", "store": false, "created_at": 0, "status": "completed", "incomplete_details": null, "model": "reference", "output": [{"type": "message", "id": "msg_67", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "OK.", "annotations": []}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 393, "input_tokens_details": {"cached_tokens": 334, "cache_write_tokens": 0}, "output_tokens": 1, "output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 394}}'
          headers:
            content-type: application/json
