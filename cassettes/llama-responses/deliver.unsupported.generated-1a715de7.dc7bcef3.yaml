version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","description":"List shared documents.","parameters":{"type":"object","properties":{"folder":{"type":"string"}},"required":["folder"]},"strict":false},{"type":"function","name":"sql","description":"Run a query.","parameters":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]}],"store":false}'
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
      string: '{"completed_at":1798226847,"created_at":1798226847,"id":"resp_H2vILodLCAHUnfDmoUIw6uRusVbK16ug","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_zekIGeY2h6z1zAurHd0BqSJmWCJStkLV","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":256,"output_tokens":3,"total_tokens":259,"input_tokens_details":{"cached_tokens":86}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","description":"List shared documents.","parameters":{"type":"object","properties":{"folder":{"type":"string"}},"required":["folder"]},"strict":false},{"type":"function","name":"sql","description":"Run a query. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","parameters":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]}],"store":false}'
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
      string: '{"completed_at":1798226918,"created_at":1798226918,"id":"resp_3JaIwG064HD2vMbPdZBYtvbOhmx1tKBJ","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_ytdQtRIjC1LOTwwXjk9JuxROR9wJ7hGJ","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":357,"output_tokens":3,"total_tokens":360,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","description":"List shared documents. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","parameters":{"type":"object","properties":{"folder":{"type":"string"}},"required":["folder"]},"strict":false},{"type":"function","name":"sql","description":"Run a query.","parameters":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]}],"store":false}'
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
      string: '{"completed_at":1798226919,"created_at":1798226919,"id":"resp_npU966EcYaLqD87oOYwUfS0KiPvOIxwK","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_VXTcJP2VAXMXgnL3F7YTuSISr69BJtmp","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":357,"output_tokens":3,"total_tokens":360,"input_tokens_details":{"cached_tokens":54}}}'
metadata:
  exchanges:
  - role: subject
  - role: padded
  - role: padded
