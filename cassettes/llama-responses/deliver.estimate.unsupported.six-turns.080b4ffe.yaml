version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 5."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6."}]}],"store":false}'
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
      string: '{"completed_at":1798231563,"created_at":1798231563,"id":"resp_wAP4Wwhp8U4k6g7rIONkarJI940EwIRX","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_cRb6h9OWYZ7rzdnVhOKBN8eb8iMRMXxN","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":203,"output_tokens":3,"total_tokens":206,"input_tokens_details":{"cached_tokens":35}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":"Turn 1."},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":"Turn 2."},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":"Turn 3."},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":"Turn 4."},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":"Turn 5."},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":"Turn 6."}],"store":false}'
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
      string: '{"completed_at":1798231563,"created_at":1798231563,"id":"resp_SHHVGsAku2SymreGeW33KErMfGCuhXQL","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_W8qSVWa0xYAJaWAdVFChGnPz5m5ggrah","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":203,"output_tokens":3,"total_tokens":206,"input_tokens_details":{"cached_tokens":202}}}'
metadata:
  exchanges:
  - role: subject
  - role: control
