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
      string: '{"completed_at":1798774679,"created_at":1798774679,"id":"resp_vq9c26v7lVk10wsRMh0cVoR6G6i4WxTi","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist you. What''s the first question you''d like to"}],"id":"msg_IBH1HHy3gUNZpDyWKdxADuDTEWYkN05h","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":173,"output_tokens":16,"total_tokens":189,"input_tokens_details":{"cached_tokens":172}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798774688,"created_at":1798774688,"id":"resp_dkG5EsxahPdShn245uV5rxaMEdpacGEI","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Turn 3."}],"id":"msg_4Oyt87cLHycqQ6muXXOWZPoyMiXsu6u5","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":205,"output_tokens":5,"total_tokens":210,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note contents.","parameters":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]},"strict":false},{"type":"function","name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798774701,"created_at":1798774701,"id":"resp_PTHKHreHvJdOwbIpY8SnSGes5sOTLI2V","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Turn 3."}],"id":"msg_jNEelQcbCbtso0b2WcIPPAVBP6HMmZ5E","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":301,"output_tokens":5,"total_tokens":306,"input_tokens_details":{"cached_tokens":27}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"wide_tool_387043","description":"Open a view.","parameters":{"type":"object","properties":{"kind":{"type":"string","enum":["a"]}},"required":["kind"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Conversation 387043."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798774804,"created_at":1798774804,"id":"resp_2SHcjruum58Y1sR11To72PL2uVl5l0Yz","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Turn 2."}],"id":"msg_G1xO1jDI4SqMOiXD6uDK3bvkoHPwCWtT","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":212,"output_tokens":5,"total_tokens":217,"input_tokens_details":{"cached_tokens":126}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"wide_tool_387043","description":"Open a view.","parameters":{"type":"object","properties":{"kind":{"type":"string","enum":["a","A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note."]},"note":{"type":"string","description":"A note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note."}},"required":["kind","note"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Conversation 387043."}]}],"store":false}'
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
      string: '{"completed_at":1798774803,"created_at":1798774803,"id":"resp_INgT4pimLA4PnKu6sJ34j9XxhHMjbbub","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your conversation. What''s the first question or"}],"id":"msg_AEEBUzUxJC65NPPDhP8iRbMj8hMnvekr","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":508,"output_tokens":16,"total_tokens":524,"input_tokens_details":{"cached_tokens":4}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_locker","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx719184"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"function_call","call_id":"call00005","name":"open_locker","arguments":"{\"code\":\"kx566664\"}"},{"type":"function_call_output","call_id":"call00005","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_locker."}]}],"store":false}'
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
      string: '{"completed_at":1798774816,"created_at":1798774816,"id":"resp_Ngo24UA5Aw8cFQo1on8Xxa2S6rr7ZUvS","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx719184\"}","call_id":"fc_UNDnjaU01Ifr8apk9pHevdSl3INmDtAb","name":"open_locker"}],"status":"completed","usage":{"input_tokens":450,"output_tokens":37,"total_tokens":487,"input_tokens_details":{"cached_tokens":67}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_locker","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx719184"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"function_call","call_id":"call00005","name":"open_locker","arguments":"{\"code\":\"kx566664\"}"},{"type":"function_call_output","call_id":"call00005","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_locker."}]},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx719184\"}","call_id":"fc_UNDnjaU01Ifr8apk9pHevdSl3INmDtAb","name":"open_locker"},{"type":"function_call_output","call_id":"fc_UNDnjaU01Ifr8apk9pHevdSl3INmDtAb","output":"done"}],"store":false}'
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
      string: '{"completed_at":1798774817,"created_at":1798774817,"id":"resp_vRASVYs72gmN475lC4s8QJSimPLdsBBN","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_EyUUwEGVNYx92lZpdqgvvhvvPHn7nAP4","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":501,"output_tokens":3,"total_tokens":504,"input_tokens_details":{"cached_tokens":486}}}'
metadata:
  observations:
    accept/unsupported/change-schema:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    deliver/unsupported/change-schema:
    - '{"question": "shown", "step": 2, "exchanges": {"before": [1], "after": [2]}, "given": {"paths": {"read": "listed", "grep": "changed"}, "at_least": 75, "at_most": 117}}'
    deliver.gone/unsupported/change-schema:
    - '{"question": "gone", "step": 2, "exchanges": {"before": [3], "after": [4]}, "given": {"path": "changed", "at_least": 192}}'
    call/unsupported/change-schema:
    - '{"question": "called", "step": 7, "exchanges": {"asked": [5]}, "given": {"wanted": {"nonces": {"open_locker": "kx719184"}, "earlier": "kx566664", "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}, "path": "changed"}}'
    - '{"question": "taken", "step": 7, "exchanges": {"subject": [6]}}'
  exchanges: {}
