version: 1
interactions:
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
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"search","description":"Search file contents. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call_0001","name":"grep","arguments":"{}"},{"type":"function_call_output","call_id":"call_0001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798226886,"created_at":1798226886,"id":"resp_JRRSfvjfDTdl9UCWW0zUPLG3fMpxzeQy","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{","call_id":"fc_vMszLevDqEXYoIkRqZ4HOk0apzOapNkc","name":"search"}],"status":"completed","usage":{"input_tokens":327,"output_tokens":16,"total_tokens":343,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"search","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call_0001","name":"grep","arguments":"{}"},{"type":"function_call_output","call_id":"call_0001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798226888,"created_at":1798226888,"id":"resp_A9gLnTd9zzO0S4ZRFdtjVArLQ1pJkw1E","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{","call_id":"fc_RXDWN49EXbMNQff6QKewgOBJOmsYlXoh","name":"search"}],"status":"completed","usage":{"input_tokens":327,"output_tokens":16,"total_tokens":343,"input_tokens_details":{"cached_tokens":36}}}'
metadata:
  exchanges:
  - role: subject
  - role: padded
  - role: padded
