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
      string: '{"completed_at":1798280671,"created_at":1798280671,"id":"resp_sDpk4JPN2xKdJEPsFZynkoegwrbuSm7T","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business idea?"}],"id":"msg_z3J0tznvbKTbQcNOrwnM9sXUD5R1oSX0","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":118,"output_tokens":16,"total_tokens":134,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798280672,"created_at":1798280672,"id":"resp_Lx6Yt3P86V0bfnz0TFNaMCdDlAgjWI5e","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>{\"result\": \"done\"}</tool_result>"}],"id":"msg_lVfh8wRZDF3EbRhU3mIL22dSW0yXGWlj","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":159,"output_tokens":16,"total_tokens":175,"input_tokens_details":{"cached_tokens":118}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798280825,"created_at":1798280825,"id":"resp_Yiqica3hqQnqdhfiSc9OduGFxgwJXxOC","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>{\"name\": \"read\", \"arguments\": {\"path"}],"id":"msg_iqgK745SxlKNaQTfByPEZpltosVR5IZK","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":82,"output_tokens":16,"total_tokens":98,"input_tokens_details":{"cached_tokens":4}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]}],"store":false}'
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
      string: '{"completed_at":1798280826,"created_at":1798280826,"id":"resp_cAmxfIb11DQeuaZePGMhNaiI0vvUw5RA","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_NPzdwHaIsk1aMWxJR5lyX8AuulQthdgP","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":194,"output_tokens":3,"total_tokens":197,"input_tokens_details":{"cached_tokens":4}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]}],"store":false}'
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
      string: '{"completed_at":1798280890,"created_at":1798280890,"id":"resp_1msKhRybCuOfl7LIiV5JmAnxOKfXvSzC","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_1SEqJYXoURI8PmgElTld87GuyhjHoJwV","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":242,"output_tokens":3,"total_tokens":245,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Conversation 385488."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798281080,"created_at":1798281080,"id":"resp_sxhCZUomAbI2OPzzI9winBceKy2o2pcu","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready for you."}],"id":"msg_GZ8mEX4GRdjnVuQXP7KbzPj1Kt36F2V8","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":48,"output_tokens":7,"total_tokens":55,"input_tokens_details":{"cached_tokens":4}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"wide_tool_385488","description":"Open a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note view.","parameters":{"type":"object","properties":{}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Conversation 385488."}]}],"store":false}'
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
      string: '{"completed_at":1798281079,"created_at":1798281079,"id":"resp_cygEqo11vLBMsEUTiUAu2nmkPVFUROZH","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business about?"}],"id":"msg_8l2HSBAFsi5wRXkGO57FAbpV2S0cqHgW","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":263,"output_tokens":16,"total_tokens":279,"input_tokens_details":{"cached_tokens":27}}}'
metadata:
  observations:
    accept/unsupported/remove-all:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [1]}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [2]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 5, "exchanges": {"subject": [3]}, "given": {"change": "list"}}'
    deliver/unsupported/remove-all:
    - '{"question": "shown", "step": 5, "exchanges": {"before": [3], "after": [4]}, "given": {"paths": {"grep": "listed"}, "at_least": 32}}'
    deliver.gone/unsupported/remove-all:
    - '{"question": "gone", "step": 2, "exchanges": {"before": [5], "after": [6]}, "given": {"path": "removed", "at_least": 32}}'
  exchanges: {}
