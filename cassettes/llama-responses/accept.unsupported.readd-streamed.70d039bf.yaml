version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_88HCZgswivQiF37RmT3u8ceAu7TnzWyn","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_88HCZgswivQiF37RmT3u8ceAu7TnzWyn","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_EbRnEAcD5KkwmYq35yuapvtIZgVB0uFJ","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_EbRnEAcD5KkwmYq35yuapvtIZgVB0uFJ","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_EbRnEAcD5KkwmYq35yuapvtIZgVB0uFJ","delta":"What"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_EbRnEAcD5KkwmYq35yuapvtIZgVB0uFJ","delta":" is"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_EbRnEAcD5KkwmYq35yuapvtIZgVB0uFJ","delta":" your"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_EbRnEAcD5KkwmYq35yuapvtIZgVB0uFJ","delta":" programming"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_EbRnEAcD5KkwmYq35yuapvtIZgVB0uFJ","delta":" language"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_EbRnEAcD5KkwmYq35yuapvtIZgVB0uFJ","delta":"?"}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_EbRnEAcD5KkwmYq35yuapvtIZgVB0uFJ","text":"What is your programming language?"}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_EbRnEAcD5KkwmYq35yuapvtIZgVB0uFJ","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"What is your programming language?"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_EbRnEAcD5KkwmYq35yuapvtIZgVB0uFJ","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"What is your programming language?"}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_88HCZgswivQiF37RmT3u8ceAu7TnzWyn","object":"response","created_at":1798226797,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_EbRnEAcD5KkwmYq35yuapvtIZgVB0uFJ","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"What is your programming language?"}],"role":"assistant"}],"usage":{"input_tokens":173,"output_tokens":7,"total_tokens":180,"input_tokens_details":{"cached_tokens":27}}}}


        '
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
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_Bn1UUDb35BEU4eXS99OsSzvYjweu54M4","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_Bn1UUDb35BEU4eXS99OsSzvYjweu54M4","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_hv0cOFbdd0ZXXS50HBC9IF37bjXWVtbc","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_hv0cOFbdd0ZXXS50HBC9IF37bjXWVtbc","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hv0cOFbdd0ZXXS50HBC9IF37bjXWVtbc","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hv0cOFbdd0ZXXS50HBC9IF37bjXWVtbc","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_hv0cOFbdd0ZXXS50HBC9IF37bjXWVtbc","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_hv0cOFbdd0ZXXS50HBC9IF37bjXWVtbc","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_hv0cOFbdd0ZXXS50HBC9IF37bjXWVtbc","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_Bn1UUDb35BEU4eXS99OsSzvYjweu54M4","object":"response","created_at":1798226815,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_hv0cOFbdd0ZXXS50HBC9IF37bjXWVtbc","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":207,"output_tokens":3,"total_tokens":210,"input_tokens_details":{"cached_tokens":206}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"grep","description":"Search file contents.","parameters":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"function_call","call_id":"call_0005","name":"grep","arguments":"{}"},{"type":"function_call_output","call_id":"call_0005","output":"done"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_2vjXYOMulaohqUHuiNSQwAy6W0xcHnxS","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_2vjXYOMulaohqUHuiNSQwAy6W0xcHnxS","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_ai11sNHxUi1n0pw60aUgdLrmfWdvYKrI","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_ai11sNHxUi1n0pw60aUgdLrmfWdvYKrI","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_ai11sNHxUi1n0pw60aUgdLrmfWdvYKrI","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_ai11sNHxUi1n0pw60aUgdLrmfWdvYKrI","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_ai11sNHxUi1n0pw60aUgdLrmfWdvYKrI","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_ai11sNHxUi1n0pw60aUgdLrmfWdvYKrI","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_ai11sNHxUi1n0pw60aUgdLrmfWdvYKrI","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_2vjXYOMulaohqUHuiNSQwAy6W0xcHnxS","object":"response","created_at":1798226816,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_ai11sNHxUi1n0pw60aUgdLrmfWdvYKrI","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":244,"output_tokens":3,"total_tokens":247,"input_tokens_details":{"cached_tokens":207}}}}


        '
metadata:
  exchanges:
  - role: subject
  - role: subject
  - role: subject
  - role: subject
