version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"completed_at":1798774609,"created_at":1798774609,"id":"resp_SYvFLtUEO8PpeutrnFEMz164Wg5gfIkx","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business idea?"}],"id":"msg_y4nkAe9WKFc8xCdP53E8sdvTBooQhW6Q","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":118,"output_tokens":16,"total_tokens":134,"input_tokens_details":{"cached_tokens":117}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","description":"List shared documents.","parameters":{"type":"object","properties":{"folder":{"type":"string"}},"required":["folder"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","arguments":"{\"folder\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"completed_at":1798774690,"created_at":1798774690,"id":"resp_TWc6ks3joptKMhjmycXXwlRlOQjRWPXa","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>{\"name\": \"mcp__workspace__list_"}],"id":"msg_GTnJ4Hv9v8O3pMBIksVOoNTpZ5mFWQbi","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":266,"output_tokens":16,"total_tokens":282,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","description":"List shared note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note documents.","parameters":{"type":"object","properties":{"folder":{"type":"string"}},"required":["folder"]},"strict":false},{"type":"function","name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","arguments":"{\"folder\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"completed_at":1798774704,"created_at":1798774704,"id":"resp_NRRKe6RJFEVwJ7tYVEnzfaHNy8qHYDdg","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>{\"name\": \"mcp__workspace__list_"}],"id":"msg_ltZjw1g1DPcKCq0p1yrCZFUvR4GlVoMR","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":362,"output_tokens":16,"total_tokens":378,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_document_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx227538"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool read."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool write_file."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool mcp__workspace__list_shared_documents_list_shared_document_vault now."}]}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"completed_at":1798774821,"created_at":1798774821,"id":"resp_m3FPD7tQE0hbkJtBiiUYoyG3KpDFx75F","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx227538\"}","call_id":"fc_mP81O91gk6JkjLB5WeFBL2vEjLSa34nY","name":"mcp__workspace__list_shared_documents_list_shared_document_vault"},{"type":"function_call","status":"completed","arguments":"{\"path\": \"text\"}","call_id":"fc_dAu1DRI7wyA16oacy8OkaoVqK0mOiYHr","name":"read"}],"status":"completed","usage":{"input_tokens":417,"output_tokens":68,"total_tokens":485,"input_tokens_details":{"cached_tokens":259}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_document_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx227538"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool read."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool write_file."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool mcp__workspace__list_shared_documents_list_shared_document_vault now."}]},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx227538\"}","call_id":"fc_mP81O91gk6JkjLB5WeFBL2vEjLSa34nY","name":"mcp__workspace__list_shared_documents_list_shared_document_vault"},{"type":"function_call","status":"completed","arguments":"{\"path\": \"text\"}","call_id":"fc_dAu1DRI7wyA16oacy8OkaoVqK0mOiYHr","name":"read"},{"type":"function_call_output","call_id":"fc_mP81O91gk6JkjLB5WeFBL2vEjLSa34nY","output":"done"},{"type":"function_call_output","call_id":"fc_dAu1DRI7wyA16oacy8OkaoVqK0mOiYHr","output":"done"}],"store":false}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"completed_at":1798774823,"created_at":1798774823,"id":"resp_IEvEiznnsSKJJOz51YwMYNvx0ces2RNp","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_99mrT2rC2F0slo1MieMpEMlVzRvSuoj8","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":517,"output_tokens":3,"total_tokens":520,"input_tokens_details":{"cached_tokens":461}}}'
metadata:
  observations:
    accept/unsupported/long-name:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [1]}}'
    deliver/unsupported/long-name:
    - '{"question": "shown", "step": 3, "exchanges": {"before": [1], "after": [2]}, "given": {"paths": {"mcp__workspace__list_shared_documents_list_shared_documents_lisx": "listed"}, "at_least": 75, "at_most": 117}}'
    call/unsupported/long-name:
    - '{"question": "called", "step": 4, "exchanges": {"asked": [3]}, "given": {"wanted": {"nonces": {"mcp__workspace__list_shared_documents_list_shared_document_vault": "kx227538"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}, "path": "listed", "special": ["a long name"]}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [4]}}'
  exchanges: {}
