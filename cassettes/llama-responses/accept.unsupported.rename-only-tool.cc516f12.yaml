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
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"view","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798226821,"created_at":1798226821,"id":"resp_LYRRxwGTLmTvQZARkkxp1JYNPluTIM7U","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Okay, here''s a revised version of the text for better clarity and flow:"}],"id":"msg_uR0FkvnJm2WGdcMcMP0OazEM2CRnv6up","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":135,"output_tokens":16,"total_tokens":151,"input_tokens_details":{"cached_tokens":27}}}'
metadata:
  exchanges:
  - role: subject
  - role: subject
