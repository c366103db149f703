version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798226794,"created_at":1798226794,"id":"resp_vlMENSCNXNxJmgbdAo43JbpK8fnVlQPR","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"(turn 3)"}],"id":"msg_uRKX54J961FlzxyMFo0WKWowhfATwwaE","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":190,"output_tokens":6,"total_tokens":196,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798226849,"created_at":1798226849,"id":"resp_DHiff9kJRVy6xwsW0H1t09GCQlm1b4nR","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_CFFjAZC28V9pTLxPCdjFCmdGcjHP1wY3","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":291,"output_tokens":3,"total_tokens":294,"input_tokens_details":{"cached_tokens":27}}}'
metadata:
  exchanges:
  - role: subject
  - role: padded
