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
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_mkfzyc8n3Z2wodX5zOT70aWgjNRRM3DA","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_mkfzyc8n3Z2wodX5zOT70aWgjNRRM3DA","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_NsqVnmujyjjThnJDQvUjozd9GBDjBi3j","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_NsqVnmujyjjThnJDQvUjozd9GBDjBi3j","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_NsqVnmujyjjThnJDQvUjozd9GBDjBi3j","delta":"<tool_result"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_NsqVnmujyjjThnJDQvUjozd9GBDjBi3j","delta":">"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_NsqVnmujyjjThnJDQvUjozd9GBDjBi3j","delta":"0"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_NsqVnmujyjjThnJDQvUjozd9GBDjBi3j","delta":"</"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_NsqVnmujyjjThnJDQvUjozd9GBDjBi3j","delta":"tool"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_NsqVnmujyjjThnJDQvUjozd9GBDjBi3j","delta":"_"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_NsqVnmujyjjThnJDQvUjozd9GBDjBi3j","delta":"result"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_NsqVnmujyjjThnJDQvUjozd9GBDjBi3j","delta":">"}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_NsqVnmujyjjThnJDQvUjozd9GBDjBi3j","text":"<tool_result>0</tool_result>"}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_NsqVnmujyjjThnJDQvUjozd9GBDjBi3j","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>0</tool_result>"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_NsqVnmujyjjThnJDQvUjozd9GBDjBi3j","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>0</tool_result>"}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_mkfzyc8n3Z2wodX5zOT70aWgjNRRM3DA","object":"response","created_at":1798280675,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_NsqVnmujyjjThnJDQvUjozd9GBDjBi3j","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>0</tool_result>"}],"role":"assistant"}],"usage":{"input_tokens":159,"output_tokens":12,"total_tokens":171,"input_tokens_details":{"cached_tokens":118}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_s0MjIafsLQKcNN6OfvY5iuVeOgr2sGwN","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_s0MjIafsLQKcNN6OfvY5iuVeOgr2sGwN","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_vRj3BqhU3OBUBE21admttuhXiGGtxFik","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_vRj3BqhU3OBUBE21admttuhXiGGtxFik"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_vRj3BqhU3OBUBE21admttuhXiGGtxFik"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_vRj3BqhU3OBUBE21admttuhXiGGtxFik"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_vRj3BqhU3OBUBE21admttuhXiGGtxFik","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_s0MjIafsLQKcNN6OfvY5iuVeOgr2sGwN","object":"response","created_at":1798280676,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_vRj3BqhU3OBUBE21admttuhXiGGtxFik","name":"read"}],"usage":{"input_tokens":176,"output_tokens":16,"total_tokens":192,"input_tokens_details":{"cached_tokens":159}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"8 2 6 1 6 2 You are a test agent.","tools":[{"type":"function","name":"read","description":"8 2 6 1 6 2 Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 5."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_57S9mGpjT5SoYLyB94IfG2sXXddAuCnF","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_57S9mGpjT5SoYLyB94IfG2sXXddAuCnF","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_ITeY8IQnyu84h3KkGNoZmqughBtnRuQj","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_ITeY8IQnyu84h3KkGNoZmqughBtnRuQj","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_ITeY8IQnyu84h3KkGNoZmqughBtnRuQj","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_ITeY8IQnyu84h3KkGNoZmqughBtnRuQj","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_ITeY8IQnyu84h3KkGNoZmqughBtnRuQj","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_ITeY8IQnyu84h3KkGNoZmqughBtnRuQj","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_ITeY8IQnyu84h3KkGNoZmqughBtnRuQj","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_57S9mGpjT5SoYLyB94IfG2sXXddAuCnF","object":"response","created_at":1798280680,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_ITeY8IQnyu84h3KkGNoZmqughBtnRuQj","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":225,"output_tokens":3,"total_tokens":228,"input_tokens_details":{"cached_tokens":33}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"8 2 6 1 6 2 You are a test agent.","tools":[{"type":"function","name":"read","description":"8 2 6 1 6 2 Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 5."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_H75XlQ23GNi432dTsafpLl74yJiTtwEj","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_H75XlQ23GNi432dTsafpLl74yJiTtwEj","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_iApYgtXsLVo8QDXWdMSxBGp4t7M6LxEq","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_iApYgtXsLVo8QDXWdMSxBGp4t7M6LxEq","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_iApYgtXsLVo8QDXWdMSxBGp4t7M6LxEq","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_iApYgtXsLVo8QDXWdMSxBGp4t7M6LxEq","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_iApYgtXsLVo8QDXWdMSxBGp4t7M6LxEq","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_iApYgtXsLVo8QDXWdMSxBGp4t7M6LxEq","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_iApYgtXsLVo8QDXWdMSxBGp4t7M6LxEq","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_H75XlQ23GNi432dTsafpLl74yJiTtwEj","object":"response","created_at":1798280682,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_iApYgtXsLVo8QDXWdMSxBGp4t7M6LxEq","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":609,"output_tokens":3,"total_tokens":612,"input_tokens_details":{"cached_tokens":219}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"8 2 6 1 6 2 You are a test agent.","tools":[{"type":"function","name":"read","description":"8 2 6 1 6 2 Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 5."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_3S83YGfEV6iLJkna4c1RCtA8yun1siCd","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_3S83YGfEV6iLJkna4c1RCtA8yun1siCd","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_qxPxFgThdxWN2PwjMBwMkxHwynFmOgLy","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_qxPxFgThdxWN2PwjMBwMkxHwynFmOgLy","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_qxPxFgThdxWN2PwjMBwMkxHwynFmOgLy","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_qxPxFgThdxWN2PwjMBwMkxHwynFmOgLy","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_qxPxFgThdxWN2PwjMBwMkxHwynFmOgLy","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_qxPxFgThdxWN2PwjMBwMkxHwynFmOgLy","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_qxPxFgThdxWN2PwjMBwMkxHwynFmOgLy","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_3S83YGfEV6iLJkna4c1RCtA8yun1siCd","object":"response","created_at":1798280682,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_qxPxFgThdxWN2PwjMBwMkxHwynFmOgLy","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":609,"output_tokens":3,"total_tokens":612,"input_tokens_details":{"cached_tokens":608}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: "{\n    \"model\": \"smollm2\",\n    \"max_output_tokens\": 16,\n    \"instructions\": \"8 2 6 1 6 2 You are a test agent.\",\n    \"tools\": [\n        {\n            \"type\": \"function\",\n            \"name\": \"read\",\n            \"description\": \"8 2 6 1 6 2 Read a file.\",\n            \"parameters\": {\n                \"type\": \"object\",\n                \"properties\": {\n                    \"path\": {\n                        \"type\": \"string\"\n                    }\n                },\n                \"required\": [\n                    \"path\"\n                ]\n            },\n            \"strict\": false\n        }\n    ],\n    \"input\": [\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 1.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 2.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 3.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 4.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 5.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 6.\"\n        }\n    ],\n    \"store\": false,\n    \"stream\": true,\n    \"metadata\": {\n        \"note\": \"x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-\"\n    }\n}"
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

        data: {"type":"response.created","response":{"id":"resp_QS8NFduPMG5FRqAJEaC77Qt9W4ZNHzCP","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_QS8NFduPMG5FRqAJEaC77Qt9W4ZNHzCP","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_iuHza1U9pfiVqghXGCuwh1Kutd2k1dEI","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_iuHza1U9pfiVqghXGCuwh1Kutd2k1dEI","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_iuHza1U9pfiVqghXGCuwh1Kutd2k1dEI","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_iuHza1U9pfiVqghXGCuwh1Kutd2k1dEI","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_iuHza1U9pfiVqghXGCuwh1Kutd2k1dEI","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_iuHza1U9pfiVqghXGCuwh1Kutd2k1dEI","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_iuHza1U9pfiVqghXGCuwh1Kutd2k1dEI","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_QS8NFduPMG5FRqAJEaC77Qt9W4ZNHzCP","object":"response","created_at":1798280683,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_iuHza1U9pfiVqghXGCuwh1Kutd2k1dEI","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":225,"output_tokens":3,"total_tokens":228,"input_tokens_details":{"cached_tokens":219}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_pq7rPLBR8Adkj5LMKRWnUNMw2Q9CqZh3","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_pq7rPLBR8Adkj5LMKRWnUNMw2Q9CqZh3","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_1Ru4mUxAFz7pqOzIgNsSPMhSxBRRRfCn","name":"open_vault","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_1Ru4mUxAFz7pqOzIgNsSPMhSxBRRRfCn"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_1Ru4mUxAFz7pqOzIgNsSPMhSxBRRRfCn"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"code","item_id":"fc_1Ru4mUxAFz7pqOzIgNsSPMhSxBRRRfCn"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_1Ru4mUxAFz7pqOzIgNsSPMhSxBRRRfCn"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_1Ru4mUxAFz7pqOzIgNsSPMhSxBRRRfCn"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"k","item_id":"fc_1Ru4mUxAFz7pqOzIgNsSPMhSxBRRRfCn"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"x","item_id":"fc_1Ru4mUxAFz7pqOzIgNsSPMhSxBRRRfCn"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_1Ru4mUxAFz7pqOzIgNsSPMhSxBRRRfCn"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"8","item_id":"fc_1Ru4mUxAFz7pqOzIgNsSPMhSxBRRRfCn"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"0","item_id":"fc_1Ru4mUxAFz7pqOzIgNsSPMhSxBRRRfCn"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"2","item_id":"fc_1Ru4mUxAFz7pqOzIgNsSPMhSxBRRRfCn"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_1Ru4mUxAFz7pqOzIgNsSPMhSxBRRRfCn"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_1Ru4mUxAFz7pqOzIgNsSPMhSxBRRRfCn"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_1Ru4mUxAFz7pqOzIgNsSPMhSxBRRRfCn"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_1Ru4mUxAFz7pqOzIgNsSPMhSxBRRRfCn","name":"open_vault"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_pq7rPLBR8Adkj5LMKRWnUNMw2Q9CqZh3","object":"response","created_at":1798281098,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_1Ru4mUxAFz7pqOzIgNsSPMhSxBRRRfCn","name":"open_vault"}],"usage":{"input_tokens":452,"output_tokens":37,"total_tokens":489,"input_tokens_details":{"cached_tokens":27}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_1Ru4mUxAFz7pqOzIgNsSPMhSxBRRRfCn","name":"open_vault"},{"type":"function_call_output","call_id":"fc_1Ru4mUxAFz7pqOzIgNsSPMhSxBRRRfCn","output":"done"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_eIwTi2mSCayJe26AJzsuoShuNMTt4weu","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_eIwTi2mSCayJe26AJzsuoShuNMTt4weu","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_jpSdJn8hq0ES2COwl0ZKQ5AHTQzBo1Lv","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_jpSdJn8hq0ES2COwl0ZKQ5AHTQzBo1Lv","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_jpSdJn8hq0ES2COwl0ZKQ5AHTQzBo1Lv","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_jpSdJn8hq0ES2COwl0ZKQ5AHTQzBo1Lv","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_jpSdJn8hq0ES2COwl0ZKQ5AHTQzBo1Lv","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_jpSdJn8hq0ES2COwl0ZKQ5AHTQzBo1Lv","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_jpSdJn8hq0ES2COwl0ZKQ5AHTQzBo1Lv","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_eIwTi2mSCayJe26AJzsuoShuNMTt4weu","object":"response","created_at":1798281101,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_jpSdJn8hq0ES2COwl0ZKQ5AHTQzBo1Lv","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":503,"output_tokens":3,"total_tokens":506,"input_tokens_details":{"cached_tokens":481}}}}


        '
metadata:
  observations:
    baseline/unsupported/no-change-streamed:
    - '{"question": "taken", "step": 0, "exchanges": {"subject": [0]}}'
    - '{"question": "taken", "step": 1, "exchanges": {"subject": [1]}}'
    - '{"question": "taken", "step": 2, "exchanges": {"subject": [2]}}'
    deliver.calibrate/unsupported/no-change-streamed:
    - '{"question": "text-counted", "step": 1, "exchanges": {"before": [3], "after": [4, 5]}, "given": {"at_least": 240}}'
    - '{"question": "size-counted", "step": 1, "exchanges": {"before": [3], "after": [6]}, "given": {"size": "the request"}}'
    call.listed/unsupported/no-change-streamed:
    - '{"question": "called", "step": 4, "exchanges": {"asked": [7]}, "given": {"wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "others": ["open_door", "read", "write_file"]}, "path": "listed", "special": []}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [8]}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [8]}}'
    - '{"question": "skipped", "step": 0, "exchanges": {}, "given": {"reason": "unprovable", "detail": "the model does not make two calls at once"}}'
  exchanges:
    '5':
      attempt: 1
