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
      string: '{"completed_at":1798774609,"created_at":1798774609,"id":"resp_SYvFLtUEO8PpeutrnFEMz164Wg5gfIkx","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business idea?"}],"id":"msg_y4nkAe9WKFc8xCdP53E8sdvTBooQhW6Q","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":118,"output_tokens":16,"total_tokens":134,"input_tokens_details":{"cached_tokens":117}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"deploy","description":"Deploy a service. Rule 1: check the result before you go on. Rule 2: check the result before you go on. Rule 3: check the result before you go on. Rule 4: check the result before you go on. Rule 5: check the result before you go on. Rule 6: check the result before you go on. Rule 7: check the result before you go on. Rule 8: check the result before you go on. Rule 9: check the result before you go on. Rule 10: check the result before you go on. Rule 11: check the result before you go on. Rule 12: check the result before you go on. Rule 13: check the result before you go on. Rule 14: check the result before you go on. Rule 15: check the result before you go on. Rule 16: check the result before you go on. Rule 17: check the result before you go on. Rule 18: check the result before you go on. Rule 19: check the result before you go on. Rule 20: check the result before you go on. Rule 21: check the result before you go on. Rule 22: check the result before you go on. Rule 23: check the result before you go on. Rule 24: check the result before you go on. Rule 25: check the result before you go on. Rule 26: check the result before you go on. Rule 27: check the result before you go on. Rule 28: check the result before you go on. Rule 29: check the result before you go on. Rule 30: check the result before you go on. Rule 31: check the result before you go on. Rule 32: check the result before you go on. Rule 33: check the result before you go on. Rule 34: check the result before you go on. Rule 35: check the result before you go on. Rule 36: check the result before you go on. Rule 37: check the result before you go on. Rule 38: check the result before you go on. Rule 39: check the result before you go on. Rule 40: check the result before you go on. Rule 41: check the result before you go on. Rule 42: check the result before you go on. Rule 43: check the result before you go on. Rule 44: check the result before you go on. Rule 45: check the result before you go on. Rule 46: check the result before you go on. Rule 47: check the result before you go on. Rule 48: check the result before you go on. Rule 49: check the result before you go on. Rule 50: check the re. That is all.","parameters":{"type":"object","properties":{"service":{"type":"string"}},"required":["service"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798774693,"created_at":1798774693,"id":"resp_81Yysb0QIQfQxnwLT2FkxPMVz5EEhtiw","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_fjf556WQkjR8bTt45pxK0my8qryVfmqB","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":831,"output_tokens":3,"total_tokens":834,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"deploy","description":"Deploy a service. Rule 1: check the result before you go on. Rule 2: check the result before you go on. Rule 3: check the result before you go on. Rule 4: check the result before you go on. Rule 5: check the result before you go on. Rule 6: check the result before you go on. Rule 7: check the result before you go on. Rule 8: check the result before you go on. Rule 9: check the result before you go on. Rule 10: check the result before you go on. Rule 11: check the result before you go on. Rule 12: check the result before you go on. Rule 13: check the result before you go on. Rule 14: check the result before you go on. Rule 15: check the result before you go on. Rule 16: check the result before you go on. Rule 17: check the result before you go on. Rule 18: check the result before you go on. Rule 19: check the result before you go on. Rule 20: check the result before you go on. Rule 21: check the result before you go on. Rule 22: check the result before you go on. Rule 23: check the result before you go on. Rule 24: check the result before you go on. Rule 25: check the result before you go on. Rule 26: check the result before you go on. Rule 27: check the result before you go on. Rule 28: check the result before you go on. Rule 29: check the result before you go on. Rule 30: check the result before you go on. Rule 31: check the result before you go on. Rule 32: check the result before you go on. Rule 33: check the result before you go on. Rule 34: check the result before you go on. Rule 35: check the result before you go on. Rule 36: check the result before you go on. Rule 37: check the result before you go on. Rule 38: check the result before you go on. Rule 39: check the result before you go on. Rule 40: check the result before you go on. Rule 41: check the result before you go on. Rule 42: check the result before you go on. Rule 43: check the result before you go on. Rule 44: check the result before you go on. Rule 45: check the result before you go on. Rule 46: check the result before you go on. Rule 47: check the result before you go on. Rule 48: check the result before you go on. Rule 49: check the result before you go on. Rule 50: check the re. That is note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note all.","parameters":{"type":"object","properties":{"service":{"type":"string"}},"required":["service"]},"strict":false},{"type":"function","name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798774707,"created_at":1798774707,"id":"resp_zxhYvoFhYIN2AqLgxgTmibCy0U8bruQX","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Turn 3."}],"id":"msg_PBXjiKs4S6ztV9VEqR61KKo1tPfn4PCS","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":927,"output_tokens":5,"total_tokens":932,"input_tokens_details":{"cached_tokens":27}}}'
metadata:
  observations:
    accept/unsupported/unusual-tools:
    - '{"question": "skipped", "step": 0, "exchanges": {}, "given": {"reason": "over-limit", "detail": "a request goes past limits.tools"}}'
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}}'
    - '{"question": "skipped", "step": 0, "exchanges": {}, "given": {"reason": "over-limit", "detail": "a request goes past limits.tools"}}'
    deliver/unsupported/unusual-tools:
    - '{"question": "skipped", "step": 0, "exchanges": {}, "given": {"reason": "over-limit", "detail": "a request goes past limits.tools"}}'
    - '{"question": "shown", "step": 2, "exchanges": {"before": [1], "after": [2]}, "given": {"paths": {"deploy": "listed"}, "at_least": 75, "at_most": 117}}'
    - '{"question": "skipped", "step": 0, "exchanges": {}, "given": {"reason": "over-limit", "detail": "a request goes past limits.tools"}}'
  exchanges: {}
