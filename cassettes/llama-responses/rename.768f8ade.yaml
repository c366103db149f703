version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798774679,"created_at":1798774679,"id":"resp_vq9c26v7lVk10wsRMh0cVoR6G6i4WxTi","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. What''s the first question you''d like to"}],"id":"msg_IBH1HHy3gUNZpDyWKdxADuDTEWYkN05h","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":173,"output_tokens":16,"total_tokens":189,"input_tokens_details":{"cached_tokens":172}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"grep","arguments":"{\"pattern\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774687,"created_at":1798774687,"id":"resp_4beW2tD5qmwonOIaDTASqxhzHEQ7DvKG","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"","call_id":"fc_l04FcdlhJ0qa3EfyfMc8KTgSrIjMKrtB","name":"grep"}],"status":"completed","usage":{"input_tokens":215,"output_tokens":16,"total_tokens":231,"input_tokens_details":{"cached_tokens":173}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"search","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"grep","arguments":"{\"pattern\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798774688,"created_at":1798774688,"id":"resp_WboKU9oEcFOoAZrLZkcK3c32b7GpGIOH","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"pattern","call_id":"fc_td93k5rnAFUXhK8HO5EgzmnGgOxRk9Qq","name":"search"}],"status":"completed","usage":{"input_tokens":231,"output_tokens":16,"total_tokens":247,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"search","description":"Search file note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"grep","arguments":"{\"pattern\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798774700,"created_at":1798774700,"id":"resp_8oxg33r7ZtKeDKNhXHjsH943ixHF6Oiv","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"pattern","call_id":"fc_Uu33FOGqklYhxAHhFFVaINaYKWIfbpBQ","name":"search"}],"status":"completed","usage":{"input_tokens":327,"output_tokens":16,"total_tokens":343,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"Open-chest","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx502209"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool Open-chest."}]}],"store":false}'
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
      string: '{"completed_at":1798774812,"created_at":1798774812,"id":"resp_8qmDpDfZrDC22UYj2DhzES54Kt4g1rlJ","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx502209\"}","call_id":"fc_Guq3ZwjxzVtzUH4fpGuk6vNjILx4hCUr","name":"Open-chest"}],"status":"completed","usage":{"input_tokens":382,"output_tokens":37,"total_tokens":419,"input_tokens_details":{"cached_tokens":27}}}'
metadata:
  observations:
    accept/unsupported/rename:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [1]}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    deliver/unsupported/rename:
    - '{"question": "shown", "step": 3, "exchanges": {"before": [2], "after": [3]}, "given": {"paths": {"read": "listed"}, "at_least": 75, "at_most": 117}}'
    call/unsupported/rename:
    - '{"question": "called", "step": 5, "exchanges": {"asked": [4]}, "given": {"wanted": {"nonces": {"Open-chest": "kx502209"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}, "path": "listed", "special": ["renamed"]}}'
  exchanges: {}
