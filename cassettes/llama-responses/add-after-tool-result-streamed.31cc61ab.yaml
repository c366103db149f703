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

        data: {"type":"response.created","response":{"id":"resp_7sDKYK4H5fMKYbZ0BZDNUcjpjglWBiAJ","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_7sDKYK4H5fMKYbZ0BZDNUcjpjglWBiAJ","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_6kDXMgTU6JwgPjCCvUjkMf5xLXiNJftW","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_6kDXMgTU6JwgPjCCvUjkMf5xLXiNJftW","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_6kDXMgTU6JwgPjCCvUjkMf5xLXiNJftW","delta":"I"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_6kDXMgTU6JwgPjCCvUjkMf5xLXiNJftW","delta":"''m"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_6kDXMgTU6JwgPjCCvUjkMf5xLXiNJftW","delta":" ready"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_6kDXMgTU6JwgPjCCvUjkMf5xLXiNJftW","delta":" to"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_6kDXMgTU6JwgPjCCvUjkMf5xLXiNJftW","delta":" help"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_6kDXMgTU6JwgPjCCvUjkMf5xLXiNJftW","delta":" you"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_6kDXMgTU6JwgPjCCvUjkMf5xLXiNJftW","delta":" with"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_6kDXMgTU6JwgPjCCvUjkMf5xLXiNJftW","delta":" your"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_6kDXMgTU6JwgPjCCvUjkMf5xLXiNJftW","delta":" business"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_6kDXMgTU6JwgPjCCvUjkMf5xLXiNJftW","delta":"."}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_6kDXMgTU6JwgPjCCvUjkMf5xLXiNJftW","delta":" What"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_6kDXMgTU6JwgPjCCvUjkMf5xLXiNJftW","delta":"''s"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_6kDXMgTU6JwgPjCCvUjkMf5xLXiNJftW","delta":" your"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_6kDXMgTU6JwgPjCCvUjkMf5xLXiNJftW","delta":" business"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_6kDXMgTU6JwgPjCCvUjkMf5xLXiNJftW","delta":" idea"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_6kDXMgTU6JwgPjCCvUjkMf5xLXiNJftW","delta":"?"}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_6kDXMgTU6JwgPjCCvUjkMf5xLXiNJftW","text":"I''m ready to help you with your business. What''s your business idea?"}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_6kDXMgTU6JwgPjCCvUjkMf5xLXiNJftW","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business idea?"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_6kDXMgTU6JwgPjCCvUjkMf5xLXiNJftW","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business idea?"}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_7sDKYK4H5fMKYbZ0BZDNUcjpjglWBiAJ","object":"response","created_at":1798774611,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_6kDXMgTU6JwgPjCCvUjkMf5xLXiNJftW","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business idea?"}],"role":"assistant"}],"usage":{"input_tokens":118,"output_tokens":16,"total_tokens":134,"input_tokens_details":{"cached_tokens":117}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_AaRVF7d4jpqdxJnpkUoUXHXJBihq4kXX","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_AaRVF7d4jpqdxJnpkUoUXHXJBihq4kXX","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_Re5KngM2K1d9FjXomdRNwNJsxhZ3VaWm","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_Re5KngM2K1d9FjXomdRNwNJsxhZ3VaWm"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_Re5KngM2K1d9FjXomdRNwNJsxhZ3VaWm"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_Re5KngM2K1d9FjXomdRNwNJsxhZ3VaWm"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_Re5KngM2K1d9FjXomdRNwNJsxhZ3VaWm","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_AaRVF7d4jpqdxJnpkUoUXHXJBihq4kXX","object":"response","created_at":1798774681,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_Re5KngM2K1d9FjXomdRNwNJsxhZ3VaWm","name":"read"}],"usage":{"input_tokens":214,"output_tokens":16,"total_tokens":230,"input_tokens_details":{"cached_tokens":27}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_TpNSGvQXDQ9MfgawrdBq0LktVyGMf1xF","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_TpNSGvQXDQ9MfgawrdBq0LktVyGMf1xF","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_wLrnrTdt8Obv3rbyOJBKx2qW45EysrL0","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_wLrnrTdt8Obv3rbyOJBKx2qW45EysrL0"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_wLrnrTdt8Obv3rbyOJBKx2qW45EysrL0"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_wLrnrTdt8Obv3rbyOJBKx2qW45EysrL0"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_wLrnrTdt8Obv3rbyOJBKx2qW45EysrL0","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_TpNSGvQXDQ9MfgawrdBq0LktVyGMf1xF","object":"response","created_at":1798774681,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_wLrnrTdt8Obv3rbyOJBKx2qW45EysrL0","name":"read"}],"usage":{"input_tokens":231,"output_tokens":16,"total_tokens":247,"input_tokens_details":{"cached_tokens":214}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_LPKuB7d1JrvKelfwSp83fQW1CPZU1nhg","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_LPKuB7d1JrvKelfwSp83fQW1CPZU1nhg","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_mHsIRTkmu27AsHFC3cNM9Fldb2ZbeeWN","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_mHsIRTkmu27AsHFC3cNM9Fldb2ZbeeWN"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_mHsIRTkmu27AsHFC3cNM9Fldb2ZbeeWN"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_mHsIRTkmu27AsHFC3cNM9Fldb2ZbeeWN"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_mHsIRTkmu27AsHFC3cNM9Fldb2ZbeeWN","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_LPKuB7d1JrvKelfwSp83fQW1CPZU1nhg","object":"response","created_at":1798774696,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_mHsIRTkmu27AsHFC3cNM9Fldb2ZbeeWN","name":"read"}],"usage":{"input_tokens":327,"output_tokens":16,"total_tokens":343,"input_tokens_details":{"cached_tokens":27}}}}


        '
metadata:
  observations:
    accept/unsupported/add-after-tool-result-streamed:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    - '{"question": "taken", "step": 3, "exchanges": {"subject": [2]}}'
    deliver/unsupported/add-after-tool-result-streamed:
    - '{"question": "shown", "step": 3, "exchanges": {"before": [2], "after": [3]}, "given": {"paths": {"grep": "listed"}, "at_least": 75, "at_most": 117}}'
  exchanges: {}
