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
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_sjtzeTkrA01Bmuayz3KCumiQA9LOe4eD","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_sjtzeTkrA01Bmuayz3KCumiQA9LOe4eD","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_bAo2J3PeRuyvI2g8n92D7QYhq8CXcTJ5","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_bAo2J3PeRuyvI2g8n92D7QYhq8CXcTJ5","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_bAo2J3PeRuyvI2g8n92D7QYhq8CXcTJ5","delta":"This"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_bAo2J3PeRuyvI2g8n92D7QYhq8CXcTJ5","delta":" is"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_bAo2J3PeRuyvI2g8n92D7QYhq8CXcTJ5","delta":" a"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_bAo2J3PeRuyvI2g8n92D7QYhq8CXcTJ5","delta":" new"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_bAo2J3PeRuyvI2g8n92D7QYhq8CXcTJ5","delta":" version"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_bAo2J3PeRuyvI2g8n92D7QYhq8CXcTJ5","delta":" of"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_bAo2J3PeRuyvI2g8n92D7QYhq8CXcTJ5","delta":" the"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_bAo2J3PeRuyvI2g8n92D7QYhq8CXcTJ5","delta":" following"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_bAo2J3PeRuyvI2g8n92D7QYhq8CXcTJ5","delta":" text"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_bAo2J3PeRuyvI2g8n92D7QYhq8CXcTJ5","delta":":"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_bAo2J3PeRuyvI2g8n92D7QYhq8CXcTJ5","delta":"\n"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_bAo2J3PeRuyvI2g8n92D7QYhq8CXcTJ5","delta":"\n"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_bAo2J3PeRuyvI2g8n92D7QYhq8CXcTJ5","delta":"\""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_bAo2J3PeRuyvI2g8n92D7QYhq8CXcTJ5","delta":"I"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_bAo2J3PeRuyvI2g8n92D7QYhq8CXcTJ5","delta":" had"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_bAo2J3PeRuyvI2g8n92D7QYhq8CXcTJ5","delta":" a"}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_bAo2J3PeRuyvI2g8n92D7QYhq8CXcTJ5","text":"This is a new version of the following text:\n\n\"I had a"}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_bAo2J3PeRuyvI2g8n92D7QYhq8CXcTJ5","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"This is a new version of the following text:\n\n\"I had a"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_bAo2J3PeRuyvI2g8n92D7QYhq8CXcTJ5","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"This is a new version of the following text:\n\n\"I had a"}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_sjtzeTkrA01Bmuayz3KCumiQA9LOe4eD","object":"response","created_at":1798226795,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_bAo2J3PeRuyvI2g8n92D7QYhq8CXcTJ5","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"This is a new version of the following text:\n\n\"I had a"}],"role":"assistant"}],"usage":{"input_tokens":190,"output_tokens":16,"total_tokens":206,"input_tokens_details":{"cached_tokens":189}}}}


        '
metadata:
  exchanges:
  - role: subject
  - role: subject
