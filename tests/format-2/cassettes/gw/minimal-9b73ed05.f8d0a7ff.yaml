version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","description":"Do a task.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type:
      - application/json
      request-id:
      - req_reference_351
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "tool ''mcp__workspace__list_shared_documents_list_shared_documents_lisx'': the name is too long"}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","description":"Do a task.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type:
      - application/json
      request-id:
      - req_reference_355
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "tool ''mcp__workspace__list_shared_documents_list_shared_documents_lisx'': the name is too long"}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","description":"Do a task.","input_schema":{"type":"object","properties":{}}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type:
      - application/json
      request-id:
      - req_reference_357
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "tool ''mcp__workspace__list_shared_documents_list_shared_documents_lisx'': the name is too long"}}'
- request:
    method: POST
    uri: http://127.0.0.1:8765/v1/messages
    body: '{"model":"m","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      request-id:
      - req_reference_356
    body:
      string: '{"id": "msg_356", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 0, "cache_read_input_tokens": 63, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
metadata:
  observations:
    accept/in-history/minimal-9b73ed05:
    - '{"question": "taken", "step": 0, "exchanges": {"failures": [0, 1, 2], "control": [3]}, "given": {"suspect": "tool-list"}}'
    accept/addition-only/minimal-9b73ed05:
    - '{"question": "taken", "step": 0, "exchanges": {"failures": [0, 1, 2], "control": [3]}, "given": {"suspect": "tool-list"}}'
    accept/unsupported/minimal-9b73ed05:
    - '{"question": "taken", "step": 0, "exchanges": {"failures": [0, 1, 2], "control": [3]}, "given": {"suspect": "tool-list"}}'
  exchanges:
    '1':
      attempt: 100
    '2':
      attempt: 101
    '3':
      attempt: 100
