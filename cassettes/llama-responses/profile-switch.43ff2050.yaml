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
      string: '{"completed_at":1798280791,"created_at":1798280791,"id":"resp_qupeVmgzKXJkAr1JUsRd9xEx9Z03ukbT","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. What''s the first question you''d like to"}],"id":"msg_MCeDEOnKdEac0LTN3kmPz9yHWCOa6guC","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":173,"output_tokens":16,"total_tokens":189,"input_tokens_details":{"cached_tokens":172}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"bash","description":"Run a shell command.","parameters":{"type":"object","properties":{"command":{"type":"string"}},"required":["command"]},"strict":false},{"type":"function","name":"sql","description":"Run a query.","parameters":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798280839,"created_at":1798280839,"id":"resp_gJeRViK6qDqd4Z3EbcA6s1JJvNso7pgP","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Turn 3."}],"id":"msg_VJrz2O02y58z18S29vTQNFRV92dmD7nX","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":205,"output_tokens":5,"total_tokens":210,"input_tokens_details":{"cached_tokens":82}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"bash","description":"Run a shell note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note command.","parameters":{"type":"object","properties":{"command":{"type":"string"}},"required":["command"]},"strict":false},{"type":"function","name":"sql","description":"Run a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note query.","parameters":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798280916,"created_at":1798280916,"id":"resp_e9lZqb1encEQOLLbcpZ913IREjjKxz7P","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Turn 3."}],"id":"msg_nVGWKRbQndZkL4gmssjrU5qEdE4U7AO0","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":301,"output_tokens":5,"total_tokens":306,"input_tokens_details":{"cached_tokens":130}}}'
metadata:
  observations:
    accept/unsupported/profile-switch:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    deliver/unsupported/profile-switch:
    - '{"question": "shown", "step": 2, "exchanges": {"before": [1], "after": [2]}, "given": {"paths": {"bash": "listed"}, "at_least": 75, "at_most": 117}}'
  exchanges: {}
