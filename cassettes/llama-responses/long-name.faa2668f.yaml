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
      string: '{"completed_at":1798280671,"created_at":1798280671,"id":"resp_sDpk4JPN2xKdJEPsFZynkoegwrbuSm7T","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business idea?"}],"id":"msg_z3J0tznvbKTbQcNOrwnM9sXUD5R1oSX0","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":118,"output_tokens":16,"total_tokens":134,"input_tokens_details":{"cached_tokens":27}}}'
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
      string: '{"completed_at":1798280841,"created_at":1798280841,"id":"resp_MqyewIxXmEIPPsNvgqeGB2PZmmmF7k8s","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>{\"name\": \"mcp__workspace__list_"}],"id":"msg_xrDZVbL1hewbQwhlamrRqrK8Wy7zTA3h","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":266,"output_tokens":16,"total_tokens":282,"input_tokens_details":{"cached_tokens":27}}}'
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
      string: '{"completed_at":1798280921,"created_at":1798280921,"id":"resp_m2pmtzMkK71qWvRFZ8le6Ktc5VdvVYoT","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>{\"name\": \"mcp__workspace__list_"}],"id":"msg_7Jfgmjkxv1dv9KmiqURlkwdMzCnuhd7Q","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":362,"output_tokens":16,"total_tokens":378,"input_tokens_details":{"cached_tokens":27}}}'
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
      string: '{"completed_at":1798281178,"created_at":1798281178,"id":"resp_EJ1Px746NdE4j0EEUpSocJ8etrWRKMfg","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx227538\"}","call_id":"fc_KPaiAUzfTzXYagtiTuUkCryNVTQf6yP5","name":"mcp__workspace__list_shared_documents_list_shared_document_vault"},{"type":"function_call","status":"completed","arguments":"{\"path\": \"text\"}","call_id":"fc_zaRcMiMS04t1DBCOuRhcpkVvjaaf3VpT","name":"read"}],"status":"completed","usage":{"input_tokens":417,"output_tokens":68,"total_tokens":485,"input_tokens_details":{"cached_tokens":259}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_document_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx227538"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool read."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool write_file."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool mcp__workspace__list_shared_documents_list_shared_document_vault now."}]},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx227538\"}","call_id":"fc_KPaiAUzfTzXYagtiTuUkCryNVTQf6yP5","name":"mcp__workspace__list_shared_documents_list_shared_document_vault"},{"type":"function_call","status":"completed","arguments":"{\"path\": \"text\"}","call_id":"fc_zaRcMiMS04t1DBCOuRhcpkVvjaaf3VpT","name":"read"},{"type":"function_call_output","call_id":"fc_KPaiAUzfTzXYagtiTuUkCryNVTQf6yP5","output":"done"},{"type":"function_call_output","call_id":"fc_zaRcMiMS04t1DBCOuRhcpkVvjaaf3VpT","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798281184,"created_at":1798281184,"id":"resp_n2hh8ImIDWVnhJLKKRX4x1jEeGbiCetC","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_ZeUWh7tJKFG0Dm9ni6fCC1q8scDtsbd0","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":517,"output_tokens":3,"total_tokens":520,"input_tokens_details":{"cached_tokens":461}}}'
metadata:
  observations:
    accept/unsupported/long-name:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [1]}}'
    deliver/unsupported/long-name:
    - '{"question": "shown", "step": 3, "exchanges": {"before": [1], "after": [2]}, "given": {"paths": {"mcp__workspace__list_shared_documents_list_shared_documents_lisx": "listed"}, "at_least": 75, "at_most": 117}}'
    call/unsupported/long-name:
    - '{"question": "called", "step": 4, "exchanges": {"asked": [3]}, "given": {"wanted": {"nonces": {"mcp__workspace__list_shared_documents_list_shared_document_vault": "kx227538"}, "earlier": null, "namespaced": false, "others": ["open_door", "read", "write_file"]}, "path": "listed", "special": ["a long name"]}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [4]}}'
  exchanges: {}
