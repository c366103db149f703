version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"msg_1","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":63,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx","description":"List shared documents.","input_schema":{"type":"object","properties":{"folder":{"type":"string"}},"required":["folder"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx"}}]}]}'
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
      string: '{"id":"msg_49","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":87,"cache_read_input_tokens":74,"cache_creation_input_tokens":0,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx","description":"List shared documents.","input_schema":{"type":"object","properties":{"folder":{"type":"string"}},"required":["folder"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx"}}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx","input":{"folder":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]}]}'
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
      string: '{"id":"msg_53","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":53,"cache_read_input_tokens":161,"cache_creation_input_tokens":0,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":2048,"system":"You are a test agent.","tools":[{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx178447"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault."}]}]}'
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
      string: '{"id":"msg_95","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"tool_use","id":"r00005f00","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault","input":{"code":"kx178447"}}],"stop_reason":"tool_use","stop_sequence":null,"usage":{"input_tokens":331,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":37}}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx178447"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault."}]},{"role":"assistant","content":[{"type":"tool_use","id":"r00005f00","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault","input":{"code":"kx178447"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"r00005f00","content":"done"}]}]}'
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
      string: '{"id":"msg_99","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":59,"cache_read_input_tokens":331,"cache_creation_input_tokens":0,"output_tokens":1}}'
metadata:
  observations:
    accept/addition-only/long-name:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "delta"}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [2]}}'
    trace/addition-only/long-name:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "forwarded", "step": 2, "exchanges": {"subject": [1], "earlier": [0]}, "given": {"paths": {"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx": "added"}}}'
    - '{"question": "forwarded", "step": 3, "exchanges": {"subject": [2], "earlier": [0, 1]}, "given": {"paths": {"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx": "added"}}}'
    call/addition-only/long-name:
    - '{"question": "called", "step": 4, "exchanges": {"asked": [3]}, "given": {"wanted": {"nonces": {"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault": "kx178447"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}, "path": "listed", "special": ["a long name"]}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [4]}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: '{"id": "msg_1", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 63, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
    '1':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx", "description": "List shared documents.", "input_schema": {"type": "object", "properties": {"folder": {"type": "string"}}, "required": ["folder"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: '{"id": "msg_49", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 87, "cache_read_input_tokens": 74, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
    '2':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx"}}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00003", "name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx", "input": {"folder": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00003", "content": "done"}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx", "description": "List shared documents.", "input_schema": {"type": "object", "properties": {"folder": {"type": "string"}}, "required": ["folder"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: '{"id": "msg_53", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 53, "cache_read_input_tokens": 161, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
    '3':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00003", "name": "write_file", "input": {"path": "text", "content": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00003", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Call the tool mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault."}]}], "max_tokens": 2048, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx178447"]}}, "required": ["code"]}}, {"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "write_file", "description": "Create a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}, "content": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: '{"id": "msg_95", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "tool_use", "id": "r00005f00", "name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault", "input": {"code": "kx178447"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 331, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 37}}'
          headers:
            content-type: application/json
    '4':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00003", "name": "write_file", "input": {"path": "text", "content": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00003", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Call the tool mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "r00005f00", "name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault", "input": {"code": "kx178447"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "r00005f00", "content": "done"}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx178447"]}}, "required": ["code"]}}, {"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "write_file", "description": "Create a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}, "content": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: '{"id": "msg_99", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 59, "cache_read_input_tokens": 331, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
