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

        data: {"type":"response.created","response":{"id":"resp_gexSr1txUfp6du0D4XBBNiZSz2LUf4wS","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_gexSr1txUfp6du0D4XBBNiZSz2LUf4wS","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_bOD8dIzRM4mvxHltNOPe6Ch2qauEDXAn","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_bOD8dIzRM4mvxHltNOPe6Ch2qauEDXAn","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_bOD8dIzRM4mvxHltNOPe6Ch2qauEDXAn","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_bOD8dIzRM4mvxHltNOPe6Ch2qauEDXAn","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_bOD8dIzRM4mvxHltNOPe6Ch2qauEDXAn","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_bOD8dIzRM4mvxHltNOPe6Ch2qauEDXAn","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_bOD8dIzRM4mvxHltNOPe6Ch2qauEDXAn","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_gexSr1txUfp6du0D4XBBNiZSz2LUf4wS","object":"response","created_at":1798774679,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_bOD8dIzRM4mvxHltNOPe6Ch2qauEDXAn","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":190,"output_tokens":3,"total_tokens":193,"input_tokens_details":{"cached_tokens":189}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_sn6DATHI0iFgiZxGFQGKxYaIN2ycv1rA","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_sn6DATHI0iFgiZxGFQGKxYaIN2ycv1rA","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_BOHWsmMqgm813wr2hFH0MTy7xTzO6Wsc","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_BOHWsmMqgm813wr2hFH0MTy7xTzO6Wsc","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_BOHWsmMqgm813wr2hFH0MTy7xTzO6Wsc","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_BOHWsmMqgm813wr2hFH0MTy7xTzO6Wsc","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_BOHWsmMqgm813wr2hFH0MTy7xTzO6Wsc","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_BOHWsmMqgm813wr2hFH0MTy7xTzO6Wsc","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_BOHWsmMqgm813wr2hFH0MTy7xTzO6Wsc","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_sn6DATHI0iFgiZxGFQGKxYaIN2ycv1rA","object":"response","created_at":1798774694,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_BOHWsmMqgm813wr2hFH0MTy7xTzO6Wsc","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":286,"output_tokens":3,"total_tokens":289,"input_tokens_details":{"cached_tokens":285}}}}


        '
metadata:
  observations:
    accept/unsupported/add-one-streamed:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    deliver/unsupported/add-one-streamed:
    - '{"question": "shown", "step": 2, "exchanges": {"before": [1], "after": [2]}, "given": {"paths": {"grep": "listed"}, "at_least": 75, "at_most": 117}}'
  exchanges: {}
