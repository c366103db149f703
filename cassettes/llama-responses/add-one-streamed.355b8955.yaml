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

        data: {"type":"response.created","response":{"id":"resp_iMPLsrN5SwdwxBxLnnAK6A1twJJsf10Z","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_iMPLsrN5SwdwxBxLnnAK6A1twJJsf10Z","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_tREVAKfQhtNr32xchZQ2ExVpdO91VS35","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_tREVAKfQhtNr32xchZQ2ExVpdO91VS35","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_tREVAKfQhtNr32xchZQ2ExVpdO91VS35","delta":"I"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_tREVAKfQhtNr32xchZQ2ExVpdO91VS35","delta":"''m"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_tREVAKfQhtNr32xchZQ2ExVpdO91VS35","delta":" ready"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_tREVAKfQhtNr32xchZQ2ExVpdO91VS35","delta":" to"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_tREVAKfQhtNr32xchZQ2ExVpdO91VS35","delta":" help"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_tREVAKfQhtNr32xchZQ2ExVpdO91VS35","delta":" you"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_tREVAKfQhtNr32xchZQ2ExVpdO91VS35","delta":" with"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_tREVAKfQhtNr32xchZQ2ExVpdO91VS35","delta":" your"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_tREVAKfQhtNr32xchZQ2ExVpdO91VS35","delta":" business"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_tREVAKfQhtNr32xchZQ2ExVpdO91VS35","delta":"."}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_tREVAKfQhtNr32xchZQ2ExVpdO91VS35","delta":" What"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_tREVAKfQhtNr32xchZQ2ExVpdO91VS35","delta":"''s"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_tREVAKfQhtNr32xchZQ2ExVpdO91VS35","delta":" your"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_tREVAKfQhtNr32xchZQ2ExVpdO91VS35","delta":" business"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_tREVAKfQhtNr32xchZQ2ExVpdO91VS35","delta":" idea"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_tREVAKfQhtNr32xchZQ2ExVpdO91VS35","delta":"?"}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_tREVAKfQhtNr32xchZQ2ExVpdO91VS35","text":"I''m ready to help you with your business. What''s your business idea?"}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_tREVAKfQhtNr32xchZQ2ExVpdO91VS35","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business idea?"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_tREVAKfQhtNr32xchZQ2ExVpdO91VS35","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business idea?"}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_iMPLsrN5SwdwxBxLnnAK6A1twJJsf10Z","object":"response","created_at":1798760575,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_tREVAKfQhtNr32xchZQ2ExVpdO91VS35","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business idea?"}],"role":"assistant"}],"usage":{"input_tokens":118,"output_tokens":16,"total_tokens":134,"input_tokens_details":{"cached_tokens":117}}}}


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

        data: {"type":"response.created","response":{"id":"resp_OcYrCriZB3ilObTzebsMrR285iBCdj0I","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_OcYrCriZB3ilObTzebsMrR285iBCdj0I","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_NqF5fIORuohxpabfYBdFvS5PzEgNo8Vz","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_NqF5fIORuohxpabfYBdFvS5PzEgNo8Vz","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_NqF5fIORuohxpabfYBdFvS5PzEgNo8Vz","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_NqF5fIORuohxpabfYBdFvS5PzEgNo8Vz","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_NqF5fIORuohxpabfYBdFvS5PzEgNo8Vz","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_NqF5fIORuohxpabfYBdFvS5PzEgNo8Vz","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_NqF5fIORuohxpabfYBdFvS5PzEgNo8Vz","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_OcYrCriZB3ilObTzebsMrR285iBCdj0I","object":"response","created_at":1798760716,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_NqF5fIORuohxpabfYBdFvS5PzEgNo8Vz","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":190,"output_tokens":3,"total_tokens":193,"input_tokens_details":{"cached_tokens":189}}}}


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

        data: {"type":"response.created","response":{"id":"resp_zJ7IGb39zFLBYZqvzQJmU8BPWoCS4Px7","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_zJ7IGb39zFLBYZqvzQJmU8BPWoCS4Px7","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_HE7JOzp80ki3vU4AGnCNt33AK2caGMDS","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_HE7JOzp80ki3vU4AGnCNt33AK2caGMDS","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_HE7JOzp80ki3vU4AGnCNt33AK2caGMDS","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_HE7JOzp80ki3vU4AGnCNt33AK2caGMDS","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_HE7JOzp80ki3vU4AGnCNt33AK2caGMDS","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_HE7JOzp80ki3vU4AGnCNt33AK2caGMDS","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_HE7JOzp80ki3vU4AGnCNt33AK2caGMDS","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_zJ7IGb39zFLBYZqvzQJmU8BPWoCS4Px7","object":"response","created_at":1798760763,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_HE7JOzp80ki3vU4AGnCNt33AK2caGMDS","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":286,"output_tokens":3,"total_tokens":289,"input_tokens_details":{"cached_tokens":285}}}}


        '
metadata:
  observations:
    accept/unsupported/add-one-streamed:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    deliver/unsupported/add-one-streamed:
    - '{"question": "shown", "step": 2, "exchanges": {"before": [1], "after": [2]}, "given": {"paths": {"grep": "listed"}, "at_least": 75, "at_most": 117}}'
  exchanges: {}
