version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-1UiPA36MSh3qvPSGmDXZh35tJw02fzZI","type":"message","role":"assistant","content":[{"type":"text","text":"I"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":0,"input_tokens":118,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"deploy","description":"Deploy a service. Rule 1: check the result before you go on. Rule 2: check the result before you go on. Rule 3: check the result before you go on. Rule 4: check the result before you go on. Rule 5: check the result before you go on. Rule 6: check the result before you go on. Rule 7: check the result before you go on. Rule 8: check the result before you go on. Rule 9: check the result before you go on. Rule 10: check the result before you go on. Rule 11: check the result before you go on. Rule 12: check the result before you go on. Rule 13: check the result before you go on. Rule 14: check the result before you go on. Rule 15: check the result before you go on. Rule 16: check the result before you go on. Rule 17: check the result before you go on. Rule 18: check the result before you go on. Rule 19: check the result before you go on. Rule 20: check the result before you go on. Rule 21: check the result before you go on. Rule 22: check the result before you go on. Rule 23: check the result before you go on. Rule 24: check the result before you go on. Rule 25: check the result before you go on. Rule 26: check the result before you go on. Rule 27: check the result before you go on. Rule 28: check the result before you go on. Rule 29: check the result before you go on. Rule 30: check the result before you go on. Rule 31: check the result before you go on. Rule 32: check the result before you go on. Rule 33: check the result before you go on. Rule 34: check the result before you go on. Rule 35: check the result before you go on. Rule 36: check the result before you go on. Rule 37: check the result before you go on. Rule 38: check the result before you go on. Rule 39: check the result before you go on. Rule 40: check the result before you go on. Rule 41: check the result before you go on. Rule 42: check the result before you go on. Rule 43: check the result before you go on. Rule 44: check the result before you go on. Rule 45: check the result before you go on. Rule 46: check the result before you go on. Rule 47: check the result before you go on. Rule 48: check the result before you go on. Rule 49: check the result before you go on. Rule 50: check the re. That is all.","input_schema":{"type":"object","properties":{"service":{"type":"string"}},"required":["service"]}},{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-S1RRlbphocvH6p9ePoWqpzqW0tZXkMJM","type":"message","role":"assistant","content":[{"type":"text","text":"OK"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":804,"output_tokens":1}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/messages
    body: '{"model":"smollm2","max_tokens":1,"system":"You are a test agent.","tools":[{"name":"deploy","description":"Deploy a service. Rule 1: check the result before you go on. Rule 2: check the result before you go on. Rule 3: check the result before you go on. Rule 4: check the result before you go on. Rule 5: check the result before you go on. Rule 6: check the result before you go on. Rule 7: check the result before you go on. Rule 8: check the result before you go on. Rule 9: check the result before you go on. Rule 10: check the result before you go on. Rule 11: check the result before you go on. Rule 12: check the result before you go on. Rule 13: check the result before you go on. Rule 14: check the result before you go on. Rule 15: check the result before you go on. Rule 16: check the result before you go on. Rule 17: check the result before you go on. Rule 18: check the result before you go on. Rule 19: check the result before you go on. Rule 20: check the result before you go on. Rule 21: check the result before you go on. Rule 22: check the result before you go on. Rule 23: check the result before you go on. Rule 24: check the result before you go on. Rule 25: check the result before you go on. Rule 26: check the result before you go on. Rule 27: check the result before you go on. Rule 28: check the result before you go on. Rule 29: check the result before you go on. Rule 30: check the result before you go on. Rule 31: check the result before you go on. Rule 32: check the result before you go on. Rule 33: check the result before you go on. Rule 34: check the result before you go on. Rule 35: check the result before you go on. Rule 36: check the result before you go on. Rule 37: check the result before you go on. Rule 38: check the result before you go on. Rule 39: check the result before you go on. Rule 40: check the result before you go on. Rule 41: check the result before you go on. Rule 42: check the result before you go on. Rule 43: check the result before you go on. Rule 44: check the result before you go on. Rule 45: check the result before you go on. Rule 46: check the result before you go on. Rule 47: check the result before you go on. Rule 48: check the result before you go on. Rule 49: check the result before you go on. Rule 50: check the re. That is note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note all.","input_schema":{"type":"object","properties":{"service":{"type":"string"}},"required":["service"]}},{"name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"messages":[{"role":"user","content":[{"type":"text","text":"Turn 1."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Turn 2."}]}]}'
    headers:
      content-type:
      - application/json
      anthropic-version:
      - '2023-06-01'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-YVsoYzHwnzWDWg7mEC0ApzCEyjPuJ8XG","type":"message","role":"assistant","content":[{"type":"text","text":"Turn"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":27,"input_tokens":900,"output_tokens":1}}'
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
