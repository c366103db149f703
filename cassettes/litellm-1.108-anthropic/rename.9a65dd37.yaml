version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      string: '{"id":"msg_14","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":111,"cache_read_input_tokens":0,"cache_creation_input_tokens":0,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"grep","input":{"pattern":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]}]}'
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
      string: '{"id":"msg_46","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":17,"cache_read_input_tokens":111,"cache_creation_input_tokens":0,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"search","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"grep","input":{"pattern":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"search"}}]}]}'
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
      string: '{"id":"msg_47","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"text","text":"OK."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":51,"cache_read_input_tokens":91,"cache_creation_input_tokens":0,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18704/v1/messages
    body: '{"model":"to-anthropic","max_tokens":2048,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}},{"name":"Open-chest","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx502209"]}},"required":["code"]},"defer_loading":true}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool Open-chest."}]},{"role":"system","content":[{"type":"tool_addition","tool":{"type":"tool_reference","name":"Open-chest"}}]}]}'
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
      string: '{"id":"msg_91","type":"message","role":"assistant","model":"to-anthropic","content":[{"type":"tool_use","id":"r00005b00","name":"Open-chest","input":{"code":"kx502209"}}],"stop_reason":"tool_use","stop_sequence":null,"usage":{"input_tokens":79,"cache_read_input_tokens":187,"cache_creation_input_tokens":0,"output_tokens":7}}'
metadata:
  observations:
    accept/addition-only/rename:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [1]}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [2]}, "given": {"change": "delta"}}'
    trace/addition-only/rename:
    - '{"question": "forwarded", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "forwarded", "step": 1, "exchanges": {"subject": [1], "earlier": [0]}}'
    - '{"question": "forwarded", "step": 3, "exchanges": {"subject": [2], "earlier": [0, 1]}, "given": {"paths": {"search": "added"}}}'
    call/addition-only/rename:
    - '{"question": "called", "step": 5, "exchanges": {"asked": [3]}, "given": {"wanted": {"nonces": {"Open-chest": "kx502209"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}, "path": "added", "special": ["renamed"]}}'
  exchanges:
    '0':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "grep", "description": "Search file contents.", "input_schema": {"type": "object", "properties": {"pattern": {"type": "string"}}, "required": ["pattern"]}}, {"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: '{"id": "msg_14", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 111, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
    '1':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "grep", "input": {"pattern": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "grep", "description": "Search file contents.", "input_schema": {"type": "object", "properties": {"pattern": {"type": "string"}}, "required": ["pattern"]}}, {"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}]}'
        response:
          status: 200
          text: '{"id": "msg_46", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 17, "cache_read_input_tokens": 111, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
    '2':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "grep", "input": {"pattern": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "search"}}]}], "max_tokens": 1, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "search", "description": "Search file contents.", "input_schema": {"type": "object", "properties": {"pattern": {"type": "string"}}, "required": ["pattern"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: '{"id": "msg_47", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "text", "text": "OK."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 51, "cache_read_input_tokens": 91, "cache_creation_input_tokens": 0, "output_tokens": 1}}'
          headers:
            content-type: application/json
    '3':
      upstream:
        path: /v1/messages
        headers:
          anthropic-version: '2023-06-01'
          anthropic-beta: mid-conversation-tool-changes-2026-07-01
        body: '{"messages": [{"role": "user", "content": [{"type": "text", "text": "Turn 1."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00001", "name": "read", "input": {"path": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00001", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Turn 2."}]}, {"role": "assistant", "content": [{"type": "tool_use", "id": "call00003", "name": "write_file", "input": {"path": "text", "content": "text"}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "call00003", "content": "done"}]}, {"role": "assistant", "content": [{"type": "text", "text": "OK."}]}, {"role": "user", "content": [{"type": "text", "text": "Call the tool Open-chest."}]}, {"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_reference", "name": "Open-chest"}}]}], "max_tokens": 2048, "model": "claude-opus-4-8", "stream": false, "system": "You are a test agent.", "tools": [{"name": "read", "description": "Read a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}, {"name": "write_file", "description": "Create a file.", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}, "content": {"type": "string"}}, "required": ["path"]}}, {"name": "Open-chest", "description": "Open the vault.", "input_schema": {"type": "object", "properties": {"code": {"type": "string", "enum": ["kx502209"]}}, "required": ["code"]}, "defer_loading": true}]}'
        response:
          status: 200
          text: '{"id": "msg_91", "type": "message", "role": "assistant", "model": "claude-opus-4-8", "content": [{"type": "tool_use", "id": "r00005b00", "name": "Open-chest", "input": {"code": "kx502209"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 79, "cache_read_input_tokens": 187, "cache_creation_input_tokens": 0, "output_tokens": 7}}'
          headers:
            content-type: application/json
