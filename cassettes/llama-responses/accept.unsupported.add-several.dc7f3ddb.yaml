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
      string: '{"completed_at":1798226781,"created_at":1798226781,"id":"resp_0pxbiqpASNtqqHnf52AnHfz79grWyQ54","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Welcome to our new job. I''m ready to help you get started. Please"}],"id":"msg_N0Y2WlbAioS83GMAtk4GYfEqAuT9rfno","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":118,"output_tokens":16,"total_tokens":134,"input_tokens_details":{"cached_tokens":68}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"bash","description":"Run a shell command.","parameters":{"type":"object","properties":{"command":{"type":"string"}},"required":["command"]},"strict":false},{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sql","description":"Run a query.","parameters":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798226802,"created_at":1798226802,"id":"resp_XTFI8OG0C33pVcIUvK0naJ5lMu4wCIMn","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m sorry for any confusion, but as a test agent, I don''t"}],"id":"msg_mnZsqjFCtkqsaPYiie7ejh0K16CiZjd8","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":314,"output_tokens":16,"total_tokens":330,"input_tokens_details":{"cached_tokens":27}}}'
metadata:
  exchanges:
  - role: subject
  - role: subject
