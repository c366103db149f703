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

        data: {"type":"response.created","response":{"id":"resp_KUyIFuptND5bCxDlA7pyR0Qpz7RIqffq","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_KUyIFuptND5bCxDlA7pyR0Qpz7RIqffq","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_qVvBw9iTS8ZQKdICMw9tBaeb13J1hChw","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_qVvBw9iTS8ZQKdICMw9tBaeb13J1hChw","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_qVvBw9iTS8ZQKdICMw9tBaeb13J1hChw","delta":"I"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_qVvBw9iTS8ZQKdICMw9tBaeb13J1hChw","delta":"''m"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_qVvBw9iTS8ZQKdICMw9tBaeb13J1hChw","delta":" ready"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_qVvBw9iTS8ZQKdICMw9tBaeb13J1hChw","delta":" to"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_qVvBw9iTS8ZQKdICMw9tBaeb13J1hChw","delta":" help"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_qVvBw9iTS8ZQKdICMw9tBaeb13J1hChw","delta":" you"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_qVvBw9iTS8ZQKdICMw9tBaeb13J1hChw","delta":" with"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_qVvBw9iTS8ZQKdICMw9tBaeb13J1hChw","delta":" your"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_qVvBw9iTS8ZQKdICMw9tBaeb13J1hChw","delta":" business"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_qVvBw9iTS8ZQKdICMw9tBaeb13J1hChw","delta":"."}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_qVvBw9iTS8ZQKdICMw9tBaeb13J1hChw","delta":" What"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_qVvBw9iTS8ZQKdICMw9tBaeb13J1hChw","delta":"''s"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_qVvBw9iTS8ZQKdICMw9tBaeb13J1hChw","delta":" your"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_qVvBw9iTS8ZQKdICMw9tBaeb13J1hChw","delta":" business"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_qVvBw9iTS8ZQKdICMw9tBaeb13J1hChw","delta":" idea"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_qVvBw9iTS8ZQKdICMw9tBaeb13J1hChw","delta":"?"}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_qVvBw9iTS8ZQKdICMw9tBaeb13J1hChw","text":"I''m ready to help you with your business. What''s your business idea?"}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_qVvBw9iTS8ZQKdICMw9tBaeb13J1hChw","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business idea?"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_qVvBw9iTS8ZQKdICMw9tBaeb13J1hChw","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business idea?"}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_KUyIFuptND5bCxDlA7pyR0Qpz7RIqffq","object":"response","created_at":1798280674,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_qVvBw9iTS8ZQKdICMw9tBaeb13J1hChw","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to help you with your business. What''s your business idea?"}],"role":"assistant"}],"usage":{"input_tokens":118,"output_tokens":16,"total_tokens":134,"input_tokens_details":{"cached_tokens":117}}}}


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

        data: {"type":"response.created","response":{"id":"resp_LyNX72PSloXLlQylvL1l6xzt8i5VcVhw","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_LyNX72PSloXLlQylvL1l6xzt8i5VcVhw","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_MJ54dxJUSe94XVvkVBH4T0sBk4zHh10i","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_MJ54dxJUSe94XVvkVBH4T0sBk4zHh10i","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_MJ54dxJUSe94XVvkVBH4T0sBk4zHh10i","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_MJ54dxJUSe94XVvkVBH4T0sBk4zHh10i","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_MJ54dxJUSe94XVvkVBH4T0sBk4zHh10i","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_MJ54dxJUSe94XVvkVBH4T0sBk4zHh10i","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_MJ54dxJUSe94XVvkVBH4T0sBk4zHh10i","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_LyNX72PSloXLlQylvL1l6xzt8i5VcVhw","object":"response","created_at":1798280790,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_MJ54dxJUSe94XVvkVBH4T0sBk4zHh10i","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":190,"output_tokens":3,"total_tokens":193,"input_tokens_details":{"cached_tokens":189}}}}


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

        data: {"type":"response.created","response":{"id":"resp_0I1yPnDE5z8KGmRPRZurQMuosaYLSuNH","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_0I1yPnDE5z8KGmRPRZurQMuosaYLSuNH","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_dAnoU5vb7N1RQZvlyaAMumHW9SXoL9id","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_dAnoU5vb7N1RQZvlyaAMumHW9SXoL9id","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_dAnoU5vb7N1RQZvlyaAMumHW9SXoL9id","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_dAnoU5vb7N1RQZvlyaAMumHW9SXoL9id","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_dAnoU5vb7N1RQZvlyaAMumHW9SXoL9id","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_dAnoU5vb7N1RQZvlyaAMumHW9SXoL9id","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_dAnoU5vb7N1RQZvlyaAMumHW9SXoL9id","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_0I1yPnDE5z8KGmRPRZurQMuosaYLSuNH","object":"response","created_at":1798280858,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_dAnoU5vb7N1RQZvlyaAMumHW9SXoL9id","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":286,"output_tokens":3,"total_tokens":289,"input_tokens_details":{"cached_tokens":285}}}}


        '
metadata:
  observations:
    accept/unsupported/add-one-streamed:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [1]}, "given": {"change": "list"}}'
    deliver/unsupported/add-one-streamed:
    - '{"question": "shown", "step": 2, "exchanges": {"before": [1], "after": [2]}, "given": {"paths": {"grep": "listed"}, "at_least": 75, "at_most": 117}}'
  exchanges: {}
