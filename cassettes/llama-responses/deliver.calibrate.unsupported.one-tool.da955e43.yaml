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
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]}],"store":false}'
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
      string: '{"completed_at":1798226786,"created_at":1798226786,"id":"resp_y2N59GLTh0CfkZfjLxgL1MhuqfoH6ZUj","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"*Please confirm your return order to ensure timely delivery*"}],"id":"msg_vH2gMbYQaILHNKMiOpHNwpMc7hynjz6c","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":218,"output_tokens":12,"total_tokens":230,"input_tokens_details":{"cached_tokens":112}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: "{\n    \"model\": \"smollm2\",\n    \"max_output_tokens\": 16,\n    \"instructions\": \"You are a test agent.\",\n    \"tools\": [\n        {\n            \"type\": \"function\",\n            \"name\": \"read\",\n            \"description\": \"Read a file.\",\n            \"parameters\": {\n                \"type\": \"object\",\n                \"properties\": {\n                    \"path\": {\n                        \"type\": \"string\"\n                    }\n                },\n                \"required\": [\n                    \"path\"\n                ]\n            },\n            \"strict\": false\n        }\n    ],\n    \"input\": [\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": [\n                {\n                    \"type\": \"input_text\",\n                    \"text\": \"Turn 1.\"\n                }\n            ]\n        }\n    ],\n    \"store\": false,\n    \"metadata\": {\n        \"note\": \"x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-\"\n    }\n}"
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
      string: '{"completed_at":1798226787,"created_at":1798226787,"id":"resp_PQ0H6iwbxEJ3XjLC2ePZBOeEjLifw1Xu","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Here is the first test of your skills:\n\n1. Write a single sentence"}],"id":"msg_EPDtnxxxJtNxnjuUXAzDkqxbRYehVBEr","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":118,"output_tokens":16,"total_tokens":134,"input_tokens_details":{"cached_tokens":112}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read4883c0a","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798226787,"created_at":1798226787,"id":"resp_mQkmDfnUHj26HJhUPT1vN5SGOz66OWlS","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Welcome to the world of data analysis and interpretation. I''m your data detective,"}],"id":"msg_rB9jMPEwDAAOFzuqjfUgYaKEsU8ZA74h","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":125,"output_tokens":16,"total_tokens":141,"input_tokens_details":{"cached_tokens":28}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read4883c0b","description":"Read a file. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false}'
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
      string: '{"completed_at":1798226788,"created_at":1798226788,"id":"resp_fVaZkZhATJwgEELDNuLhUIcSPbC6od1f","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"\"1. Introduction - Please answer the question. \n\"2. Question"}],"id":"msg_0HUKkjWpSxsOHWlfRkWLAayOdXjh6BYA","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":226,"output_tokens":16,"total_tokens":242,"input_tokens_details":{"cached_tokens":34}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a text file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798226789,"created_at":1798226789,"id":"resp_Q7lQ0JEFMunIW1PJAuhhTO9N0j04uvRh","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_SDbEMOvJATymmTPkbklY7YCx4MX7Dqyi","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":136,"output_tokens":3,"total_tokens":139,"input_tokens_details":{"cached_tokens":28}}}'
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a text file. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false}'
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
      string: '{"completed_at":1798226789,"created_at":1798226789,"id":"resp_TCcc0xEpOdcRIngpZeSXLvX0HhecE5Jr","model":"smollm2","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_7JL8cC2xyXNScIqRZi4HoLD5tW8xz1y1","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":237,"output_tokens":3,"total_tokens":240,"input_tokens_details":{"cached_tokens":37}}}'
metadata:
  exchanges:
  - role: subject
  - role: padded
  - role: control
  - role: subject
  - role: padded
  - role: subject
  - role: padded
