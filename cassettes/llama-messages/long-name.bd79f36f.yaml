version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-1UiPA36MSh3qvPSGmDXZh35tJw02fzZI","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":0,"input_tokens":118,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx","description":"List shared documents.","input_schema":{"type":"object","properties":{"folder":{"type":"string"}},"required":["folder"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx","input":{"folder":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-rn7mZa25lBPULLOAJ5bIxXde9VFBteYV","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":275,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx","description":"List shared note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note documents.","input_schema":{"type":"object","properties":{"folder":{"type":"string"}},"required":["folder"]}},{"name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx","input":{"folder":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-nHIMZkFSzetWpJvU9i7WipMow6fR7O6u","type":"message","role":"assistant","content":[{"type":"text","text":"<"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":371,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":100,"system":"You are a test agent.","tools":[{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx178447"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Call the tool read."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool write_file."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault now, please."}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-CxXIKg53wfwfxQmavuZnzZ72G6W1jc0c","type":"message","role":"assistant","content":[{"type":"tool_use","id":"yI7xmP3FnGoTKOarGfPB2Gts02ktm8FD","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault","input":{"code":"kx178447"}},{"type":"tool_use","id":"4WI5iv3q3sRIwLqS1HThH8uNVh2ODzOR","name":"write_file","input":{"path":"text","content":"text"}}],"model":"smollm2","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":448,"input_tokens":9,"output_tokens":95}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault","description":"Open the vault.","input_schema":{"type":"object","properties":{"code":{"type":"string","enum":["kx178447"]}},"required":["code"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Call the tool read."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00001","name":"read","input":{"path":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00001","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool write_file."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call00003","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call00003","content":"done"}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Call the tool mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault now, please."}]},{"role":"assistant","content":[{"type":"tool_use","id":"yI7xmP3FnGoTKOarGfPB2Gts02ktm8FD","name":"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault","input":{"code":"kx178447"}},{"type":"tool_use","id":"4WI5iv3q3sRIwLqS1HThH8uNVh2ODzOR","name":"write_file","input":{"path":"text","content":"text"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"yI7xmP3FnGoTKOarGfPB2Gts02ktm8FD","content":"done"},{"type":"tool_result","tool_use_id":"4WI5iv3q3sRIwLqS1HThH8uNVh2ODzOR","content":"done"}]}]}'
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-94YVVMvmsidhvNpJquO6c0VLWGJkQBmr","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":520,"input_tokens":64,"output_tokens":1}}'
metadata:
  observations:
    accept/unsupported/long-name:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [1]}}'
    deliver/unsupported/long-name:
    - '{"question": "shown", "step": 3, "exchanges": {"before": [1], "after": [2]}, "given": {"paths": {"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx": "listed"}, "at_least": 75, "at_most": 117}}'
    call/unsupported/long-name:
    - '{"question": "called", "step": 4, "exchanges": {"asked": [3]}, "given": {"wanted": {"nonces": {"mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_docume_vault": "kx178447"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}, "path": "listed", "special": ["a long name"]}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [4]}}'
  exchanges: {}
