version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","description":"List shared documents.","parameters":{"type":"object","properties":{"folder":{"type":"string"}},"required":["folder"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798226825,"created_at":1798226825,"id":"resp_p132FKZnx6aq7twcyyYA5MkhPsi2IV2A","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Yay, I''m ready to take on the test."}],"id":"msg_WPcpWLLctz78wh9TZiPQ94x9GHkXHXmv","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":207,"output_tokens":13,"total_tokens":220,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","description":"List shared documents. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","parameters":{"type":"object","properties":{"folder":{"type":"string"}},"required":["folder"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798226898,"created_at":1798226898,"id":"resp_IViKSN8KgsBhJWBYhxZlgExLBXjiDfO9","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"This is a review I want to see."}],"id":"msg_h5bEqtnESghVbF0oNPJBBvPeUIfi8kYH","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":308,"output_tokens":10,"total_tokens":318,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","description":"List shared documents.","parameters":{"type":"object","properties":{"folder":{"type":"string"}},"required":["folder"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call_0003","name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","arguments":"{}"},{"type":"function_call_output","call_id":"call_0003","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798226827,"created_at":1798226827,"id":"resp_27LnEM6ge4RURnqnBQEQTZONQ5hHS6y1","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"</tool_call>"}],"id":"msg_NZg9sTwAa9OuISDU3BkkioMtxpAXO6WP","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":261,"output_tokens":6,"total_tokens":267,"input_tokens_details":{"cached_tokens":207}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","description":"List shared documents. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","parameters":{"type":"object","properties":{"folder":{"type":"string"}},"required":["folder"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call_0003","name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","arguments":"{}"},{"type":"function_call_output","call_id":"call_0003","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798226901,"created_at":1798226901,"id":"resp_t8pGmar047yTYqn9RENyG2dwL8Xo89ZL","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"You have a successful tool result."}],"id":"msg_5p3oJugxX1JWeGGCZSgNRR2XxUtA9CBn","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":362,"output_tokens":8,"total_tokens":370,"input_tokens_details":{"cached_tokens":308}}}'
metadata:
  exchanges:
  - role: subject
  - role: padded
  - role: subject
  - role: padded
