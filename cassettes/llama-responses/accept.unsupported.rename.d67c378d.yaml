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
      string: '{"completed_at":1798226795,"created_at":1798226795,"id":"resp_88Ya7yDbDhTqnrKEQON8OYuuBsPcN5Ys","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to start."}],"id":"msg_vnTKuN2bQyJ18tssXjUhuSk9YDFFyjo5","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":173,"output_tokens":7,"total_tokens":180,"input_tokens_details":{"cached_tokens":172}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call_0001","name":"grep","arguments":"{}"},{"type":"function_call_output","call_id":"call_0001","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798226818,"created_at":1798226818,"id":"resp_k5sEq6tMpV1aZf57BtBmJRM8SjJ5nbJb","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{","call_id":"fc_Z9G11x1FQQbqjEOeSKc5Jz6YZ8K0zu2U","name":"grep"}],"status":"completed","usage":{"input_tokens":210,"output_tokens":16,"total_tokens":226,"input_tokens_details":{"cached_tokens":4}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"search","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call_0001","name":"grep","arguments":"{}"},{"type":"function_call_output","call_id":"call_0001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798226819,"created_at":1798226819,"id":"resp_wDE8yTNZsRDtsLvkb1oR1acOQrL0tIvb","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{","call_id":"fc_YyGl8m5EtJhsWj195BJZFDFscufINhBZ","name":"search"}],"status":"completed","usage":{"input_tokens":226,"output_tokens":16,"total_tokens":242,"input_tokens_details":{"cached_tokens":27}}}'
metadata:
  exchanges:
  - role: subject
  - role: subject
  - role: subject
