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
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call_0002","name":"read","arguments":"{}"},{"type":"function_call_output","call_id":"call_0002","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798226798,"created_at":1798226798,"id":"resp_9mCGOwhCgzi0MqP7bhjWyfvooxRGVAVt","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>{\"result\": \"done\"}</tool_result>"}],"id":"msg_Gu0YGWYAye2qcaJcwNSd5DJFZGOjqqMJ","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":209,"output_tokens":16,"total_tokens":225,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call_0002","name":"read","arguments":"{}"},{"type":"function_call_output","call_id":"call_0002","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798226799,"created_at":1798226799,"id":"resp_ZVzY2X2txCS1acDk0dvaC6othZ65R6x7","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{","call_id":"fc_B7mAkhowDlefNUXgOvIi3l6BeXgh3X8l","name":"read"}],"status":"completed","usage":{"input_tokens":226,"output_tokens":16,"total_tokens":242,"input_tokens_details":{"cached_tokens":209}}}'
metadata:
  exchanges:
  - role: subject
  - role: subject
  - role: subject
