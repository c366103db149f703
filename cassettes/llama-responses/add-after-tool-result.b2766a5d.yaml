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
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798280798,"created_at":1798280798,"id":"resp_pMTNev3NBI5IMNYOqqkaLPPZ6c54NVjj","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_P7TpZL9p7TgLt4FZuaIoDcr7yzo5pGrq","name":"read"}],"status":"completed","usage":{"input_tokens":214,"output_tokens":16,"total_tokens":230,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798280801,"created_at":1798280801,"id":"resp_tlld3UJ7OkcjP4EaEUh504tcK65lelMR","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_djdc8rCaQ1bUk1okcEfnOtuQDZs6tvzx","name":"read"}],"status":"completed","usage":{"input_tokens":231,"output_tokens":16,"total_tokens":247,"input_tokens_details":{"cached_tokens":214}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798280864,"created_at":1798280864,"id":"resp_c5hoVzouWDj0MT4oJmYC3trdnFkrpF1k","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_dH9908JjKINzPyhA3m1UYB91XvscclmR","name":"read"}],"status":"completed","usage":{"input_tokens":327,"output_tokens":16,"total_tokens":343,"input_tokens_details":{"cached_tokens":27}}}'
metadata:
  observations:
    accept/unsupported/add-after-tool-result:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [2]}}'
    deliver/unsupported/add-after-tool-result:
    - '{"question": "shown", "step": 3, "exchanges": {"before": [2], "after": [3]}, "given": {"paths": {"grep": "listed"}, "at_least": 75, "at_most": 117}}'
  exchanges: {}
