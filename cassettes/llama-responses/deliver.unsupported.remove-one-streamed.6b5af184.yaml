version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_WKiPtLGJ5tRwPyzBwuDlmZXPxstqbZ3a","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_WKiPtLGJ5tRwPyzBwuDlmZXPxstqbZ3a","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_98vPrTA3vLVnKIC1rsEYcvo7afw6fzcZ","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_98vPrTA3vLVnKIC1rsEYcvo7afw6fzcZ","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_98vPrTA3vLVnKIC1rsEYcvo7afw6fzcZ","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_98vPrTA3vLVnKIC1rsEYcvo7afw6fzcZ","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_98vPrTA3vLVnKIC1rsEYcvo7afw6fzcZ","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_98vPrTA3vLVnKIC1rsEYcvo7afw6fzcZ","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_98vPrTA3vLVnKIC1rsEYcvo7afw6fzcZ","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_WKiPtLGJ5tRwPyzBwuDlmZXPxstqbZ3a","object":"response","created_at":1798226797,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_98vPrTA3vLVnKIC1rsEYcvo7afw6fzcZ","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":135,"output_tokens":3,"total_tokens":138,"input_tokens_details":{"cached_tokens":27}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_4kWSUdYyqCmlb7Uiw8DSXLAt1hi2OWEW","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_4kWSUdYyqCmlb7Uiw8DSXLAt1hi2OWEW","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_fhSJDQYXyTitszv4woMq0RQdBaZVUW6n","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_fhSJDQYXyTitszv4woMq0RQdBaZVUW6n","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_fhSJDQYXyTitszv4woMq0RQdBaZVUW6n","delta":"I"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_fhSJDQYXyTitszv4woMq0RQdBaZVUW6n","delta":"''m"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_fhSJDQYXyTitszv4woMq0RQdBaZVUW6n","delta":" ready"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_fhSJDQYXyTitszv4woMq0RQdBaZVUW6n","delta":" to"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_fhSJDQYXyTitszv4woMq0RQdBaZVUW6n","delta":" work"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_fhSJDQYXyTitszv4woMq0RQdBaZVUW6n","delta":" with"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_fhSJDQYXyTitszv4woMq0RQdBaZVUW6n","delta":" you"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_fhSJDQYXyTitszv4woMq0RQdBaZVUW6n","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_fhSJDQYXyTitszv4woMq0RQdBaZVUW6n","text":"I''m ready to work with you."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_fhSJDQYXyTitszv4woMq0RQdBaZVUW6n","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to work with you."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_fhSJDQYXyTitszv4woMq0RQdBaZVUW6n","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to work with you."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_4kWSUdYyqCmlb7Uiw8DSXLAt1hi2OWEW","object":"response","created_at":1798226851,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_fhSJDQYXyTitszv4woMq0RQdBaZVUW6n","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I''m ready to work with you."}],"role":"assistant"}],"usage":{"input_tokens":236,"output_tokens":9,"total_tokens":245,"input_tokens_details":{"cached_tokens":235}}}}


        '
metadata:
  exchanges:
  - role: subject
  - role: padded
