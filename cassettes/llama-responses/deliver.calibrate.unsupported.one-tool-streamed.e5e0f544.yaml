version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false,"stream":true}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_3zBgloNXd434PfzNlJphZGPC2t3lGWGv","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_3zBgloNXd434PfzNlJphZGPC2t3lGWGv","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_UfNzz406TIll6XxgT9H8t1eDwv83YYvM","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_UfNzz406TIll6XxgT9H8t1eDwv83YYvM","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_UfNzz406TIll6XxgT9H8t1eDwv83YYvM","delta":"I"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_UfNzz406TIll6XxgT9H8t1eDwv83YYvM","delta":"''m"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_UfNzz406TIll6XxgT9H8t1eDwv83YYvM","delta":" ready"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_UfNzz406TIll6XxgT9H8t1eDwv83YYvM","delta":" to"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_UfNzz406TIll6XxgT9H8t1eDwv83YYvM","delta":" assist"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_UfNzz406TIll6XxgT9H8t1eDwv83YYvM","delta":"."}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_UfNzz406TIll6XxgT9H8t1eDwv83YYvM","delta":" Can"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_UfNzz406TIll6XxgT9H8t1eDwv83YYvM","delta":" you"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_UfNzz406TIll6XxgT9H8t1eDwv83YYvM","delta":" please"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_UfNzz406TIll6XxgT9H8t1eDwv83YYvM","delta":" provide"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_UfNzz406TIll6XxgT9H8t1eDwv83YYvM","delta":" me"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_UfNzz406TIll6XxgT9H8t1eDwv83YYvM","delta":" with"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_UfNzz406TIll6XxgT9H8t1eDwv83YYvM","delta":" the"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_UfNzz406TIll6XxgT9H8t1eDwv83YYvM","delta":" information"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_UfNzz406TIll6XxgT9H8t1eDwv83YYvM","delta":" you"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_UfNzz406TIll6XxgT9H8t1eDwv83YYvM","delta":" have"}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_UfNzz406TIll6XxgT9H8t1eDwv83YYvM","text":"I''m ready to assist. Can you please provide me with the information you have"}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_UfNzz406TIll6XxgT9H8t1eDwv83YYvM","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist. Can you please provide me with the information you have"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_UfNzz406TIll6XxgT9H8t1eDwv83YYvM","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist. Can you please provide me with the information you have"}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_3zBgloNXd434PfzNlJphZGPC2t3lGWGv","object":"response","created_at":1798226784,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_UfNzz406TIll6XxgT9H8t1eDwv83YYvM","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to assist. Can you please provide me with the information you have"}],"role":"assistant"}],"usage":{"input_tokens":118,"output_tokens":16,"total_tokens":134,"input_tokens_details":{"cached_tokens":117}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]}],"store":false,"stream":true}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_4185b69nXh2SdgZnWmr2Fu2GALzAqAJc","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_4185b69nXh2SdgZnWmr2Fu2GALzAqAJc","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_vZT6vQHlKEqGAW6AlCjDdGPPZr3dRGzj","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_vZT6vQHlKEqGAW6AlCjDdGPPZr3dRGzj","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_vZT6vQHlKEqGAW6AlCjDdGPPZr3dRGzj","delta":"I"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_vZT6vQHlKEqGAW6AlCjDdGPPZr3dRGzj","delta":"''m"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_vZT6vQHlKEqGAW6AlCjDdGPPZr3dRGzj","delta":" ready"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_vZT6vQHlKEqGAW6AlCjDdGPPZr3dRGzj","delta":"."}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_vZT6vQHlKEqGAW6AlCjDdGPPZr3dRGzj","delta":" What"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_vZT6vQHlKEqGAW6AlCjDdGPPZr3dRGzj","delta":" is"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_vZT6vQHlKEqGAW6AlCjDdGPPZr3dRGzj","delta":" it"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_vZT6vQHlKEqGAW6AlCjDdGPPZr3dRGzj","delta":" that"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_vZT6vQHlKEqGAW6AlCjDdGPPZr3dRGzj","delta":" you"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_vZT6vQHlKEqGAW6AlCjDdGPPZr3dRGzj","delta":"''d"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_vZT6vQHlKEqGAW6AlCjDdGPPZr3dRGzj","delta":" like"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_vZT6vQHlKEqGAW6AlCjDdGPPZr3dRGzj","delta":" to"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_vZT6vQHlKEqGAW6AlCjDdGPPZr3dRGzj","delta":" know"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_vZT6vQHlKEqGAW6AlCjDdGPPZr3dRGzj","delta":"?"}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_vZT6vQHlKEqGAW6AlCjDdGPPZr3dRGzj","text":"I''m ready. What is it that you''d like to know?"}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_vZT6vQHlKEqGAW6AlCjDdGPPZr3dRGzj","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready. What is it that you''d like to know?"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_vZT6vQHlKEqGAW6AlCjDdGPPZr3dRGzj","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready. What is it that you''d like to know?"}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_4185b69nXh2SdgZnWmr2Fu2GALzAqAJc","object":"response","created_at":1798226790,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_vZT6vQHlKEqGAW6AlCjDdGPPZr3dRGzj","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready. What is it that you''d like to know?"}],"role":"assistant"}],"usage":{"input_tokens":218,"output_tokens":15,"total_tokens":233,"input_tokens_details":{"cached_tokens":35}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: "{\n    \"model\": \"smollm2\",\n    \"max_output_tokens\": 16,\n    \"instructions\": \"You are a test agent.\",\n    \"tools\": [\n        {\n            \"type\": \"function\",\n            \"name\": \"read\",\n            \"description\": \"Read a file.\",\n            \"parameters\": {\n                \"type\": \"object\",\n                \"properties\": {\n                    \"path\": {\n                        \"type\": \"string\"\n                    }\n                },\n                \"required\": [\n                    \"path\"\n                ]\n            },\n            \"strict\": false\n        }\n    ],\n    \"input\": [\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": [\n                {\n                    \"type\": \"input_text\",\n                    \"text\": \"Turn 1.\"\n                }\n            ]\n        }\n    ],\n    \"store\": false,\n    \"stream\": true,\n    \"metadata\": {\n        \"note\": \"x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-\"\n    }\n}"
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_AC7Idn4HXxbMjbO1kZQFVZm9fEkunk8i","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_AC7Idn4HXxbMjbO1kZQFVZm9fEkunk8i","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_I7N0S0wMXsYK8vjU0AD8UdHLTBozPIjx","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_I7N0S0wMXsYK8vjU0AD8UdHLTBozPIjx","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_I7N0S0wMXsYK8vjU0AD8UdHLTBozPIjx","delta":"I"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_I7N0S0wMXsYK8vjU0AD8UdHLTBozPIjx","delta":"''m"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_I7N0S0wMXsYK8vjU0AD8UdHLTBozPIjx","delta":" ready"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_I7N0S0wMXsYK8vjU0AD8UdHLTBozPIjx","delta":" to"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_I7N0S0wMXsYK8vjU0AD8UdHLTBozPIjx","delta":" provide"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_I7N0S0wMXsYK8vjU0AD8UdHLTBozPIjx","delta":" a"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_I7N0S0wMXsYK8vjU0AD8UdHLTBozPIjx","delta":" test"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_I7N0S0wMXsYK8vjU0AD8UdHLTBozPIjx","delta":" for"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_I7N0S0wMXsYK8vjU0AD8UdHLTBozPIjx","delta":" you"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_I7N0S0wMXsYK8vjU0AD8UdHLTBozPIjx","delta":"."}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_I7N0S0wMXsYK8vjU0AD8UdHLTBozPIjx","delta":" Go"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_I7N0S0wMXsYK8vjU0AD8UdHLTBozPIjx","delta":" ahead"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_I7N0S0wMXsYK8vjU0AD8UdHLTBozPIjx","delta":" and"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_I7N0S0wMXsYK8vjU0AD8UdHLTBozPIjx","delta":" provide"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_I7N0S0wMXsYK8vjU0AD8UdHLTBozPIjx","delta":" the"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_I7N0S0wMXsYK8vjU0AD8UdHLTBozPIjx","delta":" information"}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_I7N0S0wMXsYK8vjU0AD8UdHLTBozPIjx","text":"I''m ready to provide a test for you. Go ahead and provide the information"}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_I7N0S0wMXsYK8vjU0AD8UdHLTBozPIjx","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to provide a test for you. Go ahead and provide the information"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_I7N0S0wMXsYK8vjU0AD8UdHLTBozPIjx","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to provide a test for you. Go ahead and provide the information"}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_AC7Idn4HXxbMjbO1kZQFVZm9fEkunk8i","object":"response","created_at":1798226791,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_I7N0S0wMXsYK8vjU0AD8UdHLTBozPIjx","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to provide a test for you. Go ahead and provide the information"}],"role":"assistant"}],"usage":{"input_tokens":118,"output_tokens":16,"total_tokens":134,"input_tokens_details":{"cached_tokens":112}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read45ea68a","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false,"stream":true}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_7GI6AJVujeP5gIxvjPYq9eCphikxUuz9","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_7GI6AJVujeP5gIxvjPYq9eCphikxUuz9","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_XBuYZVEsOcGmU8h81szqaeGfp4Bb5dWL","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_XBuYZVEsOcGmU8h81szqaeGfp4Bb5dWL","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_XBuYZVEsOcGmU8h81szqaeGfp4Bb5dWL","delta":"I"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_XBuYZVEsOcGmU8h81szqaeGfp4Bb5dWL","delta":"''m"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_XBuYZVEsOcGmU8h81szqaeGfp4Bb5dWL","delta":" ready"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_XBuYZVEsOcGmU8h81szqaeGfp4Bb5dWL","delta":" to"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_XBuYZVEsOcGmU8h81szqaeGfp4Bb5dWL","delta":" help"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_XBuYZVEsOcGmU8h81szqaeGfp4Bb5dWL","delta":" you"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_XBuYZVEsOcGmU8h81szqaeGfp4Bb5dWL","delta":" with"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_XBuYZVEsOcGmU8h81szqaeGfp4Bb5dWL","delta":" your"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_XBuYZVEsOcGmU8h81szqaeGfp4Bb5dWL","delta":" business"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_XBuYZVEsOcGmU8h81szqaeGfp4Bb5dWL","delta":"."}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_XBuYZVEsOcGmU8h81szqaeGfp4Bb5dWL","delta":" What"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_XBuYZVEsOcGmU8h81szqaeGfp4Bb5dWL","delta":"''s"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_XBuYZVEsOcGmU8h81szqaeGfp4Bb5dWL","delta":" on"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_XBuYZVEsOcGmU8h81szqaeGfp4Bb5dWL","delta":" your"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_XBuYZVEsOcGmU8h81szqaeGfp4Bb5dWL","delta":" mind"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_XBuYZVEsOcGmU8h81szqaeGfp4Bb5dWL","delta":"?"}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_XBuYZVEsOcGmU8h81szqaeGfp4Bb5dWL","text":"I''m ready to help you with your business. What''s on your mind?"}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_XBuYZVEsOcGmU8h81szqaeGfp4Bb5dWL","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s on your mind?"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_XBuYZVEsOcGmU8h81szqaeGfp4Bb5dWL","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s on your mind?"}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_7GI6AJVujeP5gIxvjPYq9eCphikxUuz9","object":"response","created_at":1798226792,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_XBuYZVEsOcGmU8h81szqaeGfp4Bb5dWL","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s on your mind?"}],"role":"assistant"}],"usage":{"input_tokens":124,"output_tokens":16,"total_tokens":140,"input_tokens_details":{"cached_tokens":28}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read45ea68b","description":"Read a file. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false,"stream":true}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_yBh4Zn7wivNAOuTTCZ8waAnBII5v302n","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_yBh4Zn7wivNAOuTTCZ8waAnBII5v302n","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_u57jbPnJ69wMrBI59CpBtXbOPCGcSII7","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_u57jbPnJ69wMrBI59CpBtXbOPCGcSII7","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_u57jbPnJ69wMrBI59CpBtXbOPCGcSII7","delta":"\""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_u57jbPnJ69wMrBI59CpBtXbOPCGcSII7","delta":"Test"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_u57jbPnJ69wMrBI59CpBtXbOPCGcSII7","delta":" "}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_u57jbPnJ69wMrBI59CpBtXbOPCGcSII7","delta":"1"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_u57jbPnJ69wMrBI59CpBtXbOPCGcSII7","delta":":"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_u57jbPnJ69wMrBI59CpBtXbOPCGcSII7","delta":" Testing"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_u57jbPnJ69wMrBI59CpBtXbOPCGcSII7","delta":" Python"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_u57jbPnJ69wMrBI59CpBtXbOPCGcSII7","delta":" Code"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_u57jbPnJ69wMrBI59CpBtXbOPCGcSII7","delta":"\""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_u57jbPnJ69wMrBI59CpBtXbOPCGcSII7","delta":"\n"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_u57jbPnJ69wMrBI59CpBtXbOPCGcSII7","delta":"\n"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_u57jbPnJ69wMrBI59CpBtXbOPCGcSII7","delta":"```"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_u57jbPnJ69wMrBI59CpBtXbOPCGcSII7","delta":"python"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_u57jbPnJ69wMrBI59CpBtXbOPCGcSII7","delta":"\n"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_u57jbPnJ69wMrBI59CpBtXbOPCGcSII7","delta":"import"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_u57jbPnJ69wMrBI59CpBtXbOPCGcSII7","delta":" random"}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_u57jbPnJ69wMrBI59CpBtXbOPCGcSII7","text":"\"Test 1: Testing Python Code\"\n\n```python\nimport random"}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_u57jbPnJ69wMrBI59CpBtXbOPCGcSII7","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"\"Test 1: Testing Python Code\"\n\n```python\nimport random"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_u57jbPnJ69wMrBI59CpBtXbOPCGcSII7","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"\"Test 1: Testing Python Code\"\n\n```python\nimport random"}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_yBh4Zn7wivNAOuTTCZ8waAnBII5v302n","object":"response","created_at":1798226793,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_u57jbPnJ69wMrBI59CpBtXbOPCGcSII7","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"\"Test 1: Testing Python Code\"\n\n```python\nimport random"}],"role":"assistant"}],"usage":{"input_tokens":225,"output_tokens":16,"total_tokens":241,"input_tokens_details":{"cached_tokens":33}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a text file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_vJ599paC0bsueHbQgdMTVXLylf9I5KrS","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_vJ599paC0bsueHbQgdMTVXLylf9I5KrS","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_3ZDxJRAvHC4ZeXRhoWSHYqII0jxROLF6","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_3ZDxJRAvHC4ZeXRhoWSHYqII0jxROLF6","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_3ZDxJRAvHC4ZeXRhoWSHYqII0jxROLF6","delta":"M"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_3ZDxJRAvHC4ZeXRhoWSHYqII0jxROLF6","delta":"ort"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_3ZDxJRAvHC4ZeXRhoWSHYqII0jxROLF6","delta":"gage"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_3ZDxJRAvHC4ZeXRhoWSHYqII0jxROLF6","delta":" "}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_3ZDxJRAvHC4ZeXRhoWSHYqII0jxROLF6","delta":"2"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_3ZDxJRAvHC4ZeXRhoWSHYqII0jxROLF6","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_3ZDxJRAvHC4ZeXRhoWSHYqII0jxROLF6","text":"Mortgage 2."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_3ZDxJRAvHC4ZeXRhoWSHYqII0jxROLF6","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Mortgage 2."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_3ZDxJRAvHC4ZeXRhoWSHYqII0jxROLF6","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Mortgage 2."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_vJ599paC0bsueHbQgdMTVXLylf9I5KrS","object":"response","created_at":1798226793,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_3ZDxJRAvHC4ZeXRhoWSHYqII0jxROLF6","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Mortgage 2."}],"role":"assistant"}],"usage":{"input_tokens":136,"output_tokens":7,"total_tokens":143,"input_tokens_details":{"cached_tokens":28}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a text file. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_Ovf48gb1nfgi6KIKQCpwtQCL3EfuVxoL","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_Ovf48gb1nfgi6KIKQCpwtQCL3EfuVxoL","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_bx6v8MZHaqeBmrp22996jMFNufMLdYhR","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_bx6v8MZHaqeBmrp22996jMFNufMLdYhR","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_bx6v8MZHaqeBmrp22996jMFNufMLdYhR","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_bx6v8MZHaqeBmrp22996jMFNufMLdYhR","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_bx6v8MZHaqeBmrp22996jMFNufMLdYhR","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_bx6v8MZHaqeBmrp22996jMFNufMLdYhR","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_bx6v8MZHaqeBmrp22996jMFNufMLdYhR","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_Ovf48gb1nfgi6KIKQCpwtQCL3EfuVxoL","object":"response","created_at":1798226794,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_bx6v8MZHaqeBmrp22996jMFNufMLdYhR","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":237,"output_tokens":3,"total_tokens":240,"input_tokens_details":{"cached_tokens":37}}}}


        '
metadata:
  exchanges:
  - role: subject
  - role: padded
  - role: control
  - role: subject
  - role: padded
  - role: subject
  - role: padded
