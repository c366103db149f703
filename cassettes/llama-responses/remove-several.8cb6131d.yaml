version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"bash","description":"Run a shell command.","parameters":{"type":"object","properties":{"command":{"type":"string"}},"required":["command"]},"strict":false},{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798280824,"created_at":1798280824,"id":"resp_T4GRBKPAyoVH4lILo3b33BZwI44d7L57","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business, and"}],"id":"msg_uG2qmlkxxzevyZo1UZkfBuG3JRhF21qx","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":228,"output_tokens":16,"total_tokens":244,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798280792,"created_at":1798280792,"id":"resp_R4wVfMGOyvYqDSJ6LaYmjqklkEao1Z4W","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_EzQe68bgvKybwV31WlVNth4eoB5unpZ0","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":135,"output_tokens":3,"total_tokens":138,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798280859,"created_at":1798280859,"id":"resp_r3Ne3psnjrpt3HGjmFrcSkDjUboyEaKA","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_M01iaxKKhuOXARWkuVEXqH0Q9A5IJ8TQ","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":183,"output_tokens":3,"total_tokens":186,"input_tokens_details":{"cached_tokens":27}}}'
metadata:
  observations:
    accept/unsupported/remove-several:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    deliver/unsupported/remove-several:
    - '{"question": "shown", "step": 3, "exchanges": {"before": [1], "after": [2]}, "given": {"paths": {"read": "listed"}, "at_least": 32}}'
  exchanges: {}
