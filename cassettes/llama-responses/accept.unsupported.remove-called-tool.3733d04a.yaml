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
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call_0002","name":"grep","arguments":"{}"},{"type":"function_call_output","call_id":"call_0002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798226809,"created_at":1798226809,"id":"resp_816gHzRTwXXaVzKwi5ZzxfLtfyYJKZuM","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>0</tool_result>"}],"id":"msg_yVMOZLGMy2V3cd0Ag1FJrQuPhOT1fkjp","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":155,"output_tokens":12,"total_tokens":167,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call_0002","name":"grep","arguments":"{}"},{"type":"function_call_output","call_id":"call_0002","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798226810,"created_at":1798226810,"id":"resp_w93oXUkiQcMUsy1gVf0xjvjivT4LekWR","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_k3xNXCrc4sEIUgLWzMzONoBVRxazCs8W","name":"read"}],"status":"completed","usage":{"input_tokens":172,"output_tokens":16,"total_tokens":188,"input_tokens_details":{"cached_tokens":155}}}'
metadata:
  exchanges:
  - role: subject
  - role: subject
  - role: subject
