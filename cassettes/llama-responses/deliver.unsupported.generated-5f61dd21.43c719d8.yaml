version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Be brief.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sql","description":"Run a query.","parameters":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]}],"store":false}'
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
      string: '{"completed_at":1798226842,"created_at":1798226842,"id":"resp_OILlkZ9r06AagENazDOvOUWATuz1WIc5","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_Lzw4pspOFA6BREPYley52TYFMwm59y4T","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":283,"output_tokens":3,"total_tokens":286,"input_tokens_details":{"cached_tokens":81}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Be brief.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sql","description":"Run a query. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","parameters":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]}],"store":false}'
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
      string: '{"completed_at":1798226915,"created_at":1798226915,"id":"resp_7admC5Q5MIkKvdqT67kSyBl0ItFv70L6","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_aXy2mZicPPJhZxqKftZtt1WBSPAM4vdJ","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":384,"output_tokens":3,"total_tokens":387,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Be brief.","tools":[{"type":"function","name":"edit_file","description":"Apply edits to a file.","parameters":{"type":"object","properties":{"edits":{"type":"array","items":{"type":"object","properties":{"old":{"type":"string"},"new":{"type":"string"}},"required":["old"]}},"options":{"type":"object","properties":{"backup":{"type":"boolean"}},"required":["backup"],"additionalProperties":false}},"required":["edits"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sql","description":"Run a query.","parameters":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]}],"store":false}'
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
      string: '{"completed_at":1798226843,"created_at":1798226843,"id":"resp_PIYuJ3o69IcLPXnPi2wj2wU14eprWHwj","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_v9wuk9FHftc0gPeEeZmMyPtkCbaVWZPM","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":433,"output_tokens":3,"total_tokens":436,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Be brief.","tools":[{"type":"function","name":"edit_file","description":"Apply edits to a file. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","parameters":{"type":"object","properties":{"edits":{"type":"array","items":{"type":"object","properties":{"old":{"type":"string"},"new":{"type":"string"}},"required":["old"]}},"options":{"type":"object","properties":{"backup":{"type":"boolean"}},"required":["backup"],"additionalProperties":false}},"required":["edits"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"sql","description":"Run a query.","parameters":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]}],"store":false}'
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
      string: '{"completed_at":1798226917,"created_at":1798226917,"id":"resp_hLphOddNVHDMDfpipAyshU49PsSi2li2","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_iDNBQu85oAk0LnjuJUvNlwiEtPj7fGMZ","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":534,"output_tokens":3,"total_tokens":537,"input_tokens_details":{"cached_tokens":27}}}'
metadata:
  exchanges:
  - role: subject
  - role: padded
  - role: subject
  - role: padded
