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

        data: {"type":"response.created","response":{"id":"resp_sXZcgaop8RpZhX1YOQbKlTB5ShXuvowK","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_sXZcgaop8RpZhX1YOQbKlTB5ShXuvowK","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_pRCxHq3mrx09XkLLV1Ebeblh1YAdJ6yR","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_pRCxHq3mrx09XkLLV1Ebeblh1YAdJ6yR","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pRCxHq3mrx09XkLLV1Ebeblh1YAdJ6yR","delta":"<tool_result"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pRCxHq3mrx09XkLLV1Ebeblh1YAdJ6yR","delta":">"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pRCxHq3mrx09XkLLV1Ebeblh1YAdJ6yR","delta":"0"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pRCxHq3mrx09XkLLV1Ebeblh1YAdJ6yR","delta":"</"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pRCxHq3mrx09XkLLV1Ebeblh1YAdJ6yR","delta":"tool"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pRCxHq3mrx09XkLLV1Ebeblh1YAdJ6yR","delta":"_"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pRCxHq3mrx09XkLLV1Ebeblh1YAdJ6yR","delta":"result"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pRCxHq3mrx09XkLLV1Ebeblh1YAdJ6yR","delta":">"}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_pRCxHq3mrx09XkLLV1Ebeblh1YAdJ6yR","text":"<tool_result>0</tool_result>"}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_pRCxHq3mrx09XkLLV1Ebeblh1YAdJ6yR","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>0</tool_result>"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_pRCxHq3mrx09XkLLV1Ebeblh1YAdJ6yR","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>0</tool_result>"}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_sXZcgaop8RpZhX1YOQbKlTB5ShXuvowK","object":"response","created_at":1798760577,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_pRCxHq3mrx09XkLLV1Ebeblh1YAdJ6yR","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>0</tool_result>"}],"role":"assistant"}],"usage":{"input_tokens":159,"output_tokens":12,"total_tokens":171,"input_tokens_details":{"cached_tokens":118}}}}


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

        data: {"type":"response.created","response":{"id":"resp_ZSbM0q3MB1hCDQSsmzv4iVqPFyIuRgwz","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_ZSbM0q3MB1hCDQSsmzv4iVqPFyIuRgwz","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_bavnZWHNsqo4mQfEvqLHigQQPe9HgCld","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_bavnZWHNsqo4mQfEvqLHigQQPe9HgCld"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_bavnZWHNsqo4mQfEvqLHigQQPe9HgCld"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_bavnZWHNsqo4mQfEvqLHigQQPe9HgCld"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_bavnZWHNsqo4mQfEvqLHigQQPe9HgCld","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_ZSbM0q3MB1hCDQSsmzv4iVqPFyIuRgwz","object":"response","created_at":1798760579,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_bavnZWHNsqo4mQfEvqLHigQQPe9HgCld","name":"read"}],"usage":{"input_tokens":176,"output_tokens":16,"total_tokens":192,"input_tokens_details":{"cached_tokens":159}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"9 1 6 1 2 4 You are a test agent.","tools":[{"type":"function","name":"read","description":"9 1 6 1 2 4 Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 5."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_8WgY1kKrG8fZZc9VVql2BIEvdWJxJdYs","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_8WgY1kKrG8fZZc9VVql2BIEvdWJxJdYs","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_roAsk4VZ5YsHsJapDp6F8utnOf8O48Oq","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_roAsk4VZ5YsHsJapDp6F8utnOf8O48Oq","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_roAsk4VZ5YsHsJapDp6F8utnOf8O48Oq","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_roAsk4VZ5YsHsJapDp6F8utnOf8O48Oq","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_roAsk4VZ5YsHsJapDp6F8utnOf8O48Oq","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_roAsk4VZ5YsHsJapDp6F8utnOf8O48Oq","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_roAsk4VZ5YsHsJapDp6F8utnOf8O48Oq","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_8WgY1kKrG8fZZc9VVql2BIEvdWJxJdYs","object":"response","created_at":1798760587,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_roAsk4VZ5YsHsJapDp6F8utnOf8O48Oq","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":225,"output_tokens":3,"total_tokens":228,"input_tokens_details":{"cached_tokens":33}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"9 1 6 1 2 4 You are a test agent.","tools":[{"type":"function","name":"read","description":"9 1 6 1 2 4 Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 5."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_v7NRvDp7Zb0wVywgUX5YX3yoNWjg0xxF","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_v7NRvDp7Zb0wVywgUX5YX3yoNWjg0xxF","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_p10hbNV0emnX7g9mC2Y5YZzttuJuGyo7","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_p10hbNV0emnX7g9mC2Y5YZzttuJuGyo7","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_p10hbNV0emnX7g9mC2Y5YZzttuJuGyo7","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_p10hbNV0emnX7g9mC2Y5YZzttuJuGyo7","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_p10hbNV0emnX7g9mC2Y5YZzttuJuGyo7","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_p10hbNV0emnX7g9mC2Y5YZzttuJuGyo7","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_p10hbNV0emnX7g9mC2Y5YZzttuJuGyo7","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_v7NRvDp7Zb0wVywgUX5YX3yoNWjg0xxF","object":"response","created_at":1798760591,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_p10hbNV0emnX7g9mC2Y5YZzttuJuGyo7","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":609,"output_tokens":3,"total_tokens":612,"input_tokens_details":{"cached_tokens":219}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"9 1 6 1 2 4 You are a test agent.","tools":[{"type":"function","name":"read","description":"9 1 6 1 2 4 Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 5."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_p8e6XnLWl8igr6yfHxTmCz46FzvY4Yqk","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_p8e6XnLWl8igr6yfHxTmCz46FzvY4Yqk","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_YFUmtJ4E9kuYXJBnUDTE1exHv2TYzMqV","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_YFUmtJ4E9kuYXJBnUDTE1exHv2TYzMqV","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_YFUmtJ4E9kuYXJBnUDTE1exHv2TYzMqV","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_YFUmtJ4E9kuYXJBnUDTE1exHv2TYzMqV","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_YFUmtJ4E9kuYXJBnUDTE1exHv2TYzMqV","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_YFUmtJ4E9kuYXJBnUDTE1exHv2TYzMqV","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_YFUmtJ4E9kuYXJBnUDTE1exHv2TYzMqV","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_p8e6XnLWl8igr6yfHxTmCz46FzvY4Yqk","object":"response","created_at":1798760592,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_YFUmtJ4E9kuYXJBnUDTE1exHv2TYzMqV","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":609,"output_tokens":3,"total_tokens":612,"input_tokens_details":{"cached_tokens":608}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: "{\n    \"model\": \"smollm2\",\n    \"max_output_tokens\": 16,\n    \"instructions\": \"9 1 6 1 2 4 You are a test agent.\",\n    \"tools\": [\n        {\n            \"type\": \"function\",\n            \"name\": \"read\",\n            \"description\": \"9 1 6 1 2 4 Read a file.\",\n            \"parameters\": {\n                \"type\": \"object\",\n                \"properties\": {\n                    \"path\": {\n                        \"type\": \"string\"\n                    }\n                },\n                \"required\": [\n                    \"path\"\n                ]\n            },\n            \"strict\": false\n        }\n    ],\n    \"input\": [\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 1.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 2.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 3.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 4.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 5.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 6.\"\n        }\n    ],\n    \"store\": false,\n    \"stream\": true,\n    \"metadata\": {\n        \"note\": \"x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-\"\n    }\n}"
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

        data: {"type":"response.created","response":{"id":"resp_YqnMEvnjDYKz4GGVlaiVZKNlYRqgQGLI","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_YqnMEvnjDYKz4GGVlaiVZKNlYRqgQGLI","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_5uovguGXRsR4R6ujHOi66flfI5Xmr2vb","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_5uovguGXRsR4R6ujHOi66flfI5Xmr2vb","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_5uovguGXRsR4R6ujHOi66flfI5Xmr2vb","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_5uovguGXRsR4R6ujHOi66flfI5Xmr2vb","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_5uovguGXRsR4R6ujHOi66flfI5Xmr2vb","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_5uovguGXRsR4R6ujHOi66flfI5Xmr2vb","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_5uovguGXRsR4R6ujHOi66flfI5Xmr2vb","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_YqnMEvnjDYKz4GGVlaiVZKNlYRqgQGLI","object":"response","created_at":1798760593,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_5uovguGXRsR4R6ujHOi66flfI5Xmr2vb","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":225,"output_tokens":3,"total_tokens":228,"input_tokens_details":{"cached_tokens":219}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_ZEJncDa30PbWXh3vuCbOMNJrHgX8N8J2","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_ZEJncDa30PbWXh3vuCbOMNJrHgX8N8J2","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_PHGV1kgbqvnA3pAD3F4xuSFELznyU0zs","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_PHGV1kgbqvnA3pAD3F4xuSFELznyU0zs"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_PHGV1kgbqvnA3pAD3F4xuSFELznyU0zs"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_PHGV1kgbqvnA3pAD3F4xuSFELznyU0zs"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_PHGV1kgbqvnA3pAD3F4xuSFELznyU0zs","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_ZEJncDa30PbWXh3vuCbOMNJrHgX8N8J2","object":"response","created_at":1798760943,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_PHGV1kgbqvnA3pAD3F4xuSFELznyU0zs","name":"read"}],"usage":{"input_tokens":540,"output_tokens":16,"total_tokens":556,"input_tokens_details":{"cached_tokens":98}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the system-prompt","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the user"}]},{"type":"message","role":"assistant","content":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_0E1FgcPArJEgjY0Jq0ejKSaUAn2Gc2zv","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_0E1FgcPArJEgjY0Jq0ejKSaUAn2Gc2zv","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_CAVzjcOUzuMf4EXUAvRnAOTWnforEawC","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_CAVzjcOUzuMf4EXUAvRnAOTWnforEawC"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_CAVzjcOUzuMf4EXUAvRnAOTWnforEawC"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_CAVzjcOUzuMf4EXUAvRnAOTWnforEawC"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_CAVzjcOUzuMf4EXUAvRnAOTWnforEawC","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_0E1FgcPArJEgjY0Jq0ejKSaUAn2Gc2zv","object":"response","created_at":1798760947,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_CAVzjcOUzuMf4EXUAvRnAOTWnforEawC","name":"read"}],"usage":{"input_tokens":732,"output_tokens":16,"total_tokens":748,"input_tokens_details":{"cached_tokens":98}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_FXLh7iZ9tbzD4jM0eHaOkIv3GzRQEtlv","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_FXLh7iZ9tbzD4jM0eHaOkIv3GzRQEtlv","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_G5TAvhrszbQHtHi7qjmzdGQY5KEJOTpe","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_G5TAvhrszbQHtHi7qjmzdGQY5KEJOTpe"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_G5TAvhrszbQHtHi7qjmzdGQY5KEJOTpe"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_G5TAvhrszbQHtHi7qjmzdGQY5KEJOTpe"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_G5TAvhrszbQHtHi7qjmzdGQY5KEJOTpe","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_FXLh7iZ9tbzD4jM0eHaOkIv3GzRQEtlv","object":"response","created_at":1798760950,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_G5TAvhrszbQHtHi7qjmzdGQY5KEJOTpe","name":"read"}],"usage":{"input_tokens":636,"output_tokens":16,"total_tokens":652,"input_tokens_details":{"cached_tokens":98}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the result\n"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_kSkNEtYO5eGl031UCHAVQbnNGi30A4h0","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_kSkNEtYO5eGl031UCHAVQbnNGi30A4h0","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_0fxDItu2ck03HQ09ClysqwFOvxPnSMJC","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_0fxDItu2ck03HQ09ClysqwFOvxPnSMJC"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_0fxDItu2ck03HQ09ClysqwFOvxPnSMJC"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_0fxDItu2ck03HQ09ClysqwFOvxPnSMJC"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_0fxDItu2ck03HQ09ClysqwFOvxPnSMJC","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_kSkNEtYO5eGl031UCHAVQbnNGi30A4h0","object":"response","created_at":1798760954,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_0fxDItu2ck03HQ09ClysqwFOvxPnSMJC","name":"read"}],"usage":{"input_tokens":684,"output_tokens":16,"total_tokens":700,"input_tokens_details":{"cached_tokens":134}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-result-part\n"},{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-result-part\n"}]},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_Tnj4e28LygehzVfErwErntoXk7BG7PIc","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_Tnj4e28LygehzVfErwErntoXk7BG7PIc","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_RLIDuAzziSTDcXRWSBKEb99UpvjtKHMh","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_RLIDuAzziSTDcXRWSBKEb99UpvjtKHMh"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_RLIDuAzziSTDcXRWSBKEb99UpvjtKHMh"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_RLIDuAzziSTDcXRWSBKEb99UpvjtKHMh"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_RLIDuAzziSTDcXRWSBKEb99UpvjtKHMh","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_Tnj4e28LygehzVfErwErntoXk7BG7PIc","object":"response","created_at":1798760957,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_RLIDuAzziSTDcXRWSBKEb99UpvjtKHMh","name":"read"}],"usage":{"input_tokens":732,"output_tokens":16,"total_tokens":748,"input_tokens_details":{"cached_tokens":201}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_TNUCyxyL2cCMBaOfWFIqhazXYmE6LXx7","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_TNUCyxyL2cCMBaOfWFIqhazXYmE6LXx7","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_iJu35kk10xAYmlPlisnBKtNdKge2UwIp","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_iJu35kk10xAYmlPlisnBKtNdKge2UwIp"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_iJu35kk10xAYmlPlisnBKtNdKge2UwIp"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_iJu35kk10xAYmlPlisnBKtNdKge2UwIp"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_iJu35kk10xAYmlPlisnBKtNdKge2UwIp","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_TNUCyxyL2cCMBaOfWFIqhazXYmE6LXx7","object":"response","created_at":1798760959,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_iJu35kk10xAYmlPlisnBKtNdKge2UwIp","name":"read"}],"usage":{"input_tokens":636,"output_tokens":16,"total_tokens":652,"input_tokens_details":{"cached_tokens":181}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_WjGGV34dP2k8SgSVcVoFQeEaphWZ2YOW","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_WjGGV34dP2k8SgSVcVoFQeEaphWZ2YOW","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_qSOziENC6p6pPUulKZcGlWMN7bg3MM75","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_qSOziENC6p6pPUulKZcGlWMN7bg3MM75"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_qSOziENC6p6pPUulKZcGlWMN7bg3MM75"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_qSOziENC6p6pPUulKZcGlWMN7bg3MM75"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_qSOziENC6p6pPUulKZcGlWMN7bg3MM75","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_WjGGV34dP2k8SgSVcVoFQeEaphWZ2YOW","object":"response","created_at":1798760961,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_qSOziENC6p6pPUulKZcGlWMN7bg3MM75","name":"read"}],"usage":{"input_tokens":684,"output_tokens":16,"total_tokens":700,"input_tokens_details":{"cached_tokens":181}}}}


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

        data: {"type":"response.created","response":{"id":"resp_r8L2ASBWHZzI2SOJBhTZNWCNq7Yr8M52","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_r8L2ASBWHZzI2SOJBhTZNWCNq7Yr8M52","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_Ct3kDfFytDatEzv8WWfr0xg1mxa0X2WX","name":"open_vault","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_Ct3kDfFytDatEzv8WWfr0xg1mxa0X2WX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_Ct3kDfFytDatEzv8WWfr0xg1mxa0X2WX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"code","item_id":"fc_Ct3kDfFytDatEzv8WWfr0xg1mxa0X2WX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_Ct3kDfFytDatEzv8WWfr0xg1mxa0X2WX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_Ct3kDfFytDatEzv8WWfr0xg1mxa0X2WX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"k","item_id":"fc_Ct3kDfFytDatEzv8WWfr0xg1mxa0X2WX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"x","item_id":"fc_Ct3kDfFytDatEzv8WWfr0xg1mxa0X2WX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_Ct3kDfFytDatEzv8WWfr0xg1mxa0X2WX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"8","item_id":"fc_Ct3kDfFytDatEzv8WWfr0xg1mxa0X2WX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"0","item_id":"fc_Ct3kDfFytDatEzv8WWfr0xg1mxa0X2WX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"2","item_id":"fc_Ct3kDfFytDatEzv8WWfr0xg1mxa0X2WX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_Ct3kDfFytDatEzv8WWfr0xg1mxa0X2WX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_Ct3kDfFytDatEzv8WWfr0xg1mxa0X2WX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_Ct3kDfFytDatEzv8WWfr0xg1mxa0X2WX"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_Ct3kDfFytDatEzv8WWfr0xg1mxa0X2WX","name":"open_vault"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_r8L2ASBWHZzI2SOJBhTZNWCNq7Yr8M52","object":"response","created_at":1798760702,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_Ct3kDfFytDatEzv8WWfr0xg1mxa0X2WX","name":"open_vault"}],"usage":{"input_tokens":452,"output_tokens":37,"total_tokens":489,"input_tokens_details":{"cached_tokens":451}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_Ct3kDfFytDatEzv8WWfr0xg1mxa0X2WX","name":"open_vault"},{"type":"function_call_output","call_id":"fc_Ct3kDfFytDatEzv8WWfr0xg1mxa0X2WX","output":"done"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_TlhR1ptkPQjpbXHInZfewEvYscw7dG3n","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_TlhR1ptkPQjpbXHInZfewEvYscw7dG3n","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_EcXhJRzQGJPTF4FT75aWEr1WqJsyTqmT","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_EcXhJRzQGJPTF4FT75aWEr1WqJsyTqmT","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_EcXhJRzQGJPTF4FT75aWEr1WqJsyTqmT","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_EcXhJRzQGJPTF4FT75aWEr1WqJsyTqmT","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_EcXhJRzQGJPTF4FT75aWEr1WqJsyTqmT","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_EcXhJRzQGJPTF4FT75aWEr1WqJsyTqmT","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_EcXhJRzQGJPTF4FT75aWEr1WqJsyTqmT","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_TlhR1ptkPQjpbXHInZfewEvYscw7dG3n","object":"response","created_at":1798760703,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_EcXhJRzQGJPTF4FT75aWEr1WqJsyTqmT","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":503,"output_tokens":3,"total_tokens":506,"input_tokens_details":{"cached_tokens":481}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"ring_bell","description":"Ring the bell.","parameters":{"type":"object","properties":{}},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool ring_bell."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_uvvwnu5rU0pJmTJf9ngcoDoEcMdwtekA","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_uvvwnu5rU0pJmTJf9ngcoDoEcMdwtekA","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_Bx8g2aHWY4qcotVWwKeMjpqMV9j9WEFJ","name":"ring_bell","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_Bx8g2aHWY4qcotVWwKeMjpqMV9j9WEFJ"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\n  }","item_id":"fc_Bx8g2aHWY4qcotVWwKeMjpqMV9j9WEFJ"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\n  }","call_id":"fc_Bx8g2aHWY4qcotVWwKeMjpqMV9j9WEFJ","name":"ring_bell"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_uvvwnu5rU0pJmTJf9ngcoDoEcMdwtekA","object":"response","created_at":1798761078,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\n  }","call_id":"fc_Bx8g2aHWY4qcotVWwKeMjpqMV9j9WEFJ","name":"ring_bell"}],"usage":{"input_tokens":421,"output_tokens":26,"total_tokens":447,"input_tokens_details":{"cached_tokens":27}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"ring_bell","description":"Ring the bell.","parameters":{"type":"object","properties":{}},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool ring_bell."}]},{"type":"function_call","status":"completed","arguments":"{\n  }","call_id":"fc_Bx8g2aHWY4qcotVWwKeMjpqMV9j9WEFJ","name":"ring_bell"},{"type":"function_call_output","call_id":"fc_Bx8g2aHWY4qcotVWwKeMjpqMV9j9WEFJ","output":"done"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_8nJVLqbouL4FM6yJ1GPI9R0mNoMifmIG","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_8nJVLqbouL4FM6yJ1GPI9R0mNoMifmIG","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_LrReW40roPh6Uyp1eg0Xolk7m9DFeqYT","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_LrReW40roPh6Uyp1eg0Xolk7m9DFeqYT","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_LrReW40roPh6Uyp1eg0Xolk7m9DFeqYT","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_LrReW40roPh6Uyp1eg0Xolk7m9DFeqYT","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_LrReW40roPh6Uyp1eg0Xolk7m9DFeqYT","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_LrReW40roPh6Uyp1eg0Xolk7m9DFeqYT","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_LrReW40roPh6Uyp1eg0Xolk7m9DFeqYT","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_8nJVLqbouL4FM6yJ1GPI9R0mNoMifmIG","object":"response","created_at":1798761079,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_LrReW40roPh6Uyp1eg0Xolk7m9DFeqYT","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":459,"output_tokens":3,"total_tokens":462,"input_tokens_details":{"cached_tokens":437}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"mcp__Home-Office__openSafe","description":"Look at the safe.","parameters":{"type":"object","properties":{}},"strict":false},{"type":"function","name":"mcp__Home-Office__openSafe_v2","description":"Open the safe.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx968363"]},"option_0":{"type":"string"},"option_1":{"type":"string"},"option_2":{"type":"string"},"option_3":{"type":"string"},"option_4":{"type":"string"},"option_5":{"type":"string"},"option_6":{"type":"string"},"option_7":{"type":"string"},"option_8":{"type":"string"},"option_9":{"type":"string"},"option_10":{"type":"string"},"option_11":{"type":"string"},"option_12":{"type":"string"},"option_13":{"type":"string"},"option_14":{"type":"string"},"option_15":{"type":"string"},"option_16":{"type":"string"},"option_17":{"type":"string"},"option_18":{"type":"string"},"option_19":{"type":"string"},"option_20":{"type":"string"},"option_21":{"type":"string"},"option_22":{"type":"string"},"option_23":{"type":"string"},"option_24":{"type":"string"},"option_25":{"type":"string"},"option_26":{"type":"string"},"option_27":{"type":"string"},"option_28":{"type":"string"},"option_29":{"type":"string"},"option_30":{"type":"string"},"option_31":{"type":"string"},"option_32":{"type":"string"},"option_33":{"type":"string"},"option_34":{"type":"string"},"option_35":{"type":"string"},"option_36":{"type":"string"},"option_37":{"type":"string"},"option_38":{"type":"string"},"option_39":{"type":"string"},"option_40":{"type":"string"},"option_41":{"type":"string"},"option_42":{"type":"string"},"option_43":{"type":"string"},"option_44":{"type":"string"},"option_45":{"type":"string"},"option_46":{"type":"string"},"option_47":{"type":"string"},"option_48":{"type":"string"},"option_49":{"type":"string"},"option_50":{"type":"string"},"option_51":{"type":"string"},"option_52":{"type":"string"},"option_53":{"type":"string"},"option_54":{"type":"string"},"option_55":{"type":"string"},"option_56":{"type":"string"},"option_57":{"type":"string"},"option_58":{"type":"string"},"option_59":{"type":"string"}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool read."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool write_file."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool mcp__Home-Office__openSafe_v2 once."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_GeeUdAVQY3gi7kpL5KCKIr3oigV2T2T8","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_GeeUdAVQY3gi7kpL5KCKIr3oigV2T2T8","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_q4sSqtWRwIkNfkEdyePL4gBRfTTRduy9","name":"mcp__Home-Office__openSafe_v2","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_q4sSqtWRwIkNfkEdyePL4gBRfTTRduy9"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_q4sSqtWRwIkNfkEdyePL4gBRfTTRduy9"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"code","item_id":"fc_q4sSqtWRwIkNfkEdyePL4gBRfTTRduy9"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_q4sSqtWRwIkNfkEdyePL4gBRfTTRduy9"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_q4sSqtWRwIkNfkEdyePL4gBRfTTRduy9"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"k","item_id":"fc_q4sSqtWRwIkNfkEdyePL4gBRfTTRduy9"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"x","item_id":"fc_q4sSqtWRwIkNfkEdyePL4gBRfTTRduy9"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_q4sSqtWRwIkNfkEdyePL4gBRfTTRduy9"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"6","item_id":"fc_q4sSqtWRwIkNfkEdyePL4gBRfTTRduy9"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"8","item_id":"fc_q4sSqtWRwIkNfkEdyePL4gBRfTTRduy9"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"3","item_id":"fc_q4sSqtWRwIkNfkEdyePL4gBRfTTRduy9"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"6","item_id":"fc_q4sSqtWRwIkNfkEdyePL4gBRfTTRduy9"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"3","item_id":"fc_q4sSqtWRwIkNfkEdyePL4gBRfTTRduy9"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_q4sSqtWRwIkNfkEdyePL4gBRfTTRduy9"}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_Qq5jI0AiZ4wUYgsgwTVyPXYWp5Syn2XM","name":"mcp__Home-Office__openSafe_v2","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_Qq5jI0AiZ4wUYgsgwTVyPXYWp5Syn2XM"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_Qq5jI0AiZ4wUYgsgwTVyPXYWp5Syn2XM"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"code","item_id":"fc_Qq5jI0AiZ4wUYgsgwTVyPXYWp5Syn2XM"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_Qq5jI0AiZ4wUYgsgwTVyPXYWp5Syn2XM"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_Qq5jI0AiZ4wUYgsgwTVyPXYWp5Syn2XM"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"k","item_id":"fc_Qq5jI0AiZ4wUYgsgwTVyPXYWp5Syn2XM"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"x","item_id":"fc_Qq5jI0AiZ4wUYgsgwTVyPXYWp5Syn2XM"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_Qq5jI0AiZ4wUYgsgwTVyPXYWp5Syn2XM"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"6","item_id":"fc_Qq5jI0AiZ4wUYgsgwTVyPXYWp5Syn2XM"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"8","item_id":"fc_Qq5jI0AiZ4wUYgsgwTVyPXYWp5Syn2XM"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"3","item_id":"fc_Qq5jI0AiZ4wUYgsgwTVyPXYWp5Syn2XM"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"6","item_id":"fc_Qq5jI0AiZ4wUYgsgwTVyPXYWp5Syn2XM"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"3","item_id":"fc_Qq5jI0AiZ4wUYgsgwTVyPXYWp5Syn2XM"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_Qq5jI0AiZ4wUYgsgwTVyPXYWp5Syn2XM"}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_sZQOaljLxP2xOejP5dC0FEbG1TPk8rXV","name":"mcp__Home-Office__openSafe_v2","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_sZQOaljLxP2xOejP5dC0FEbG1TPk8rXV"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_sZQOaljLxP2xOejP5dC0FEbG1TPk8rXV"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"code","item_id":"fc_sZQOaljLxP2xOejP5dC0FEbG1TPk8rXV"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_sZQOaljLxP2xOejP5dC0FEbG1TPk8rXV"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_sZQOaljLxP2xOejP5dC0FEbG1TPk8rXV"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"k","item_id":"fc_sZQOaljLxP2xOejP5dC0FEbG1TPk8rXV"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"x","item_id":"fc_sZQOaljLxP2xOejP5dC0FEbG1TPk8rXV"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_sZQOaljLxP2xOejP5dC0FEbG1TPk8rXV"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx968363\"}","call_id":"fc_q4sSqtWRwIkNfkEdyePL4gBRfTTRduy9","name":"mcp__Home-Office__openSafe_v2"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx968363\"}","call_id":"fc_Qq5jI0AiZ4wUYgsgwTVyPXYWp5Syn2XM","name":"mcp__Home-Office__openSafe_v2"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx9","call_id":"fc_sZQOaljLxP2xOejP5dC0FEbG1TPk8rXV","name":"mcp__Home-Office__openSafe_v2"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_GeeUdAVQY3gi7kpL5KCKIr3oigV2T2T8","object":"response","created_at":1798761131,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx968363\"}","call_id":"fc_q4sSqtWRwIkNfkEdyePL4gBRfTTRduy9","name":"mcp__Home-Office__openSafe_v2"},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx968363\"}","call_id":"fc_Qq5jI0AiZ4wUYgsgwTVyPXYWp5Syn2XM","name":"mcp__Home-Office__openSafe_v2"},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx9","call_id":"fc_sZQOaljLxP2xOejP5dC0FEbG1TPk8rXV","name":"mcp__Home-Office__openSafe_v2"}],"usage":{"input_tokens":1161,"output_tokens":100,"total_tokens":1261,"input_tokens_details":{"cached_tokens":1153}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]}],"store":false,"tool_choice":"auto","stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_LuYW29yk7ZP0MNcNh6OoCRFmlKwjqFLe","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_LuYW29yk7ZP0MNcNh6OoCRFmlKwjqFLe","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_PEXG36FvJFFatsUxvoCmYY4pWcp79SPl","name":"open_vault","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_PEXG36FvJFFatsUxvoCmYY4pWcp79SPl"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_PEXG36FvJFFatsUxvoCmYY4pWcp79SPl"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"code","item_id":"fc_PEXG36FvJFFatsUxvoCmYY4pWcp79SPl"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_PEXG36FvJFFatsUxvoCmYY4pWcp79SPl"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_PEXG36FvJFFatsUxvoCmYY4pWcp79SPl"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"k","item_id":"fc_PEXG36FvJFFatsUxvoCmYY4pWcp79SPl"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"x","item_id":"fc_PEXG36FvJFFatsUxvoCmYY4pWcp79SPl"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_PEXG36FvJFFatsUxvoCmYY4pWcp79SPl"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"8","item_id":"fc_PEXG36FvJFFatsUxvoCmYY4pWcp79SPl"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"0","item_id":"fc_PEXG36FvJFFatsUxvoCmYY4pWcp79SPl"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"2","item_id":"fc_PEXG36FvJFFatsUxvoCmYY4pWcp79SPl"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_PEXG36FvJFFatsUxvoCmYY4pWcp79SPl"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_PEXG36FvJFFatsUxvoCmYY4pWcp79SPl"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_PEXG36FvJFFatsUxvoCmYY4pWcp79SPl"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_PEXG36FvJFFatsUxvoCmYY4pWcp79SPl","name":"open_vault"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_LuYW29yk7ZP0MNcNh6OoCRFmlKwjqFLe","object":"response","created_at":1798761156,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_PEXG36FvJFFatsUxvoCmYY4pWcp79SPl","name":"open_vault"}],"usage":{"input_tokens":452,"output_tokens":37,"total_tokens":489,"input_tokens_details":{"cached_tokens":451}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]}],"store":false,"tool_choice":"none","stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_S0JCNfPsygXSkOU06Qif4fz4rWL0mZ2N","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_S0JCNfPsygXSkOU06Qif4fz4rWL0mZ2N","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"<"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"tool"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"_"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"call"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":">"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"{\""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"name"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"\":"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":" \""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"open"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"_"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"v"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"ault"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"\","}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":" \""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"arguments"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"\":"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":" {\""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"path"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"\":"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":" \""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"text"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"\","}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":" \""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"content"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"\":"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":" \""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"text"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"\""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"}}"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"</"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"tool"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"_"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":"call"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","delta":">"}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","text":"<tool_call>{\"name\": \"open_vault\", \"arguments\": {\"path\": \"text\", \"content\": \"text\"}}</tool_call>"}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>{\"name\": \"open_vault\", \"arguments\": {\"path\": \"text\", \"content\": \"text\"}}</tool_call>"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>{\"name\": \"open_vault\", \"arguments\": {\"path\": \"text\", \"content\": \"text\"}}</tool_call>"}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_S0JCNfPsygXSkOU06Qif4fz4rWL0mZ2N","object":"response","created_at":1798761159,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_9epLghJzLJjP8zbl56074eUqbKE3rIKJ","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>{\"name\": \"open_vault\", \"arguments\": {\"path\": \"text\", \"content\": \"text\"}}</tool_call>"}],"role":"assistant"}],"usage":{"input_tokens":452,"output_tokens":36,"total_tokens":488,"input_tokens_details":{"cached_tokens":451}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]}],"store":false,"tool_choice":"required","stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_9EIZGtfyhokSi7XhbS4ZEGnHlYvUZMlb","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_9EIZGtfyhokSi7XhbS4ZEGnHlYvUZMlb","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_1XPSDbsFOzRsUiWSHYJS3AAYb2xQapqR","name":"open_vault","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_1XPSDbsFOzRsUiWSHYJS3AAYb2xQapqR"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_1XPSDbsFOzRsUiWSHYJS3AAYb2xQapqR"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"code","item_id":"fc_1XPSDbsFOzRsUiWSHYJS3AAYb2xQapqR"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_1XPSDbsFOzRsUiWSHYJS3AAYb2xQapqR"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_1XPSDbsFOzRsUiWSHYJS3AAYb2xQapqR"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"k","item_id":"fc_1XPSDbsFOzRsUiWSHYJS3AAYb2xQapqR"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"x","item_id":"fc_1XPSDbsFOzRsUiWSHYJS3AAYb2xQapqR"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_1XPSDbsFOzRsUiWSHYJS3AAYb2xQapqR"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"8","item_id":"fc_1XPSDbsFOzRsUiWSHYJS3AAYb2xQapqR"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"0","item_id":"fc_1XPSDbsFOzRsUiWSHYJS3AAYb2xQapqR"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"2","item_id":"fc_1XPSDbsFOzRsUiWSHYJS3AAYb2xQapqR"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_1XPSDbsFOzRsUiWSHYJS3AAYb2xQapqR"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_1XPSDbsFOzRsUiWSHYJS3AAYb2xQapqR"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_1XPSDbsFOzRsUiWSHYJS3AAYb2xQapqR"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_1XPSDbsFOzRsUiWSHYJS3AAYb2xQapqR","name":"open_vault"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_9EIZGtfyhokSi7XhbS4ZEGnHlYvUZMlb","object":"response","created_at":1798761162,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_1XPSDbsFOzRsUiWSHYJS3AAYb2xQapqR","name":"open_vault"}],"usage":{"input_tokens":452,"output_tokens":37,"total_tokens":489,"input_tokens_details":{"cached_tokens":451}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]}],"store":false,"tool_choice":{"type":"function","name":"open_vault"},"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_v5urcyVqDR3KOFlmRSmlImTDiIGuGajU","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_v5urcyVqDR3KOFlmRSmlImTDiIGuGajU","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_bSQPb4daWRj01MRFv3FRnk5472R9E3bQ","name":"open_vault","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_bSQPb4daWRj01MRFv3FRnk5472R9E3bQ"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_bSQPb4daWRj01MRFv3FRnk5472R9E3bQ"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"code","item_id":"fc_bSQPb4daWRj01MRFv3FRnk5472R9E3bQ"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_bSQPb4daWRj01MRFv3FRnk5472R9E3bQ"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_bSQPb4daWRj01MRFv3FRnk5472R9E3bQ"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"k","item_id":"fc_bSQPb4daWRj01MRFv3FRnk5472R9E3bQ"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"x","item_id":"fc_bSQPb4daWRj01MRFv3FRnk5472R9E3bQ"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_bSQPb4daWRj01MRFv3FRnk5472R9E3bQ"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"8","item_id":"fc_bSQPb4daWRj01MRFv3FRnk5472R9E3bQ"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"0","item_id":"fc_bSQPb4daWRj01MRFv3FRnk5472R9E3bQ"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"2","item_id":"fc_bSQPb4daWRj01MRFv3FRnk5472R9E3bQ"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_bSQPb4daWRj01MRFv3FRnk5472R9E3bQ"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_bSQPb4daWRj01MRFv3FRnk5472R9E3bQ"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_bSQPb4daWRj01MRFv3FRnk5472R9E3bQ"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_bSQPb4daWRj01MRFv3FRnk5472R9E3bQ","name":"open_vault"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_v5urcyVqDR3KOFlmRSmlImTDiIGuGajU","object":"response","created_at":1798761164,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_bSQPb4daWRj01MRFv3FRnk5472R9E3bQ","name":"open_vault"}],"usage":{"input_tokens":452,"output_tokens":37,"total_tokens":489,"input_tokens_details":{"cached_tokens":451}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":100,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2. Say hello."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_VGUgsWB2FiVTfCBtTcN8p9dvi6hh6D4n","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_VGUgsWB2FiVTfCBtTcN8p9dvi6hh6D4n","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_LQleuOkIoTPTt2p9sUDF2aL9kB50M0rx","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_LQleuOkIoTPTt2p9sUDF2aL9kB50M0rx"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_LQleuOkIoTPTt2p9sUDF2aL9kB50M0rx"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_LQleuOkIoTPTt2p9sUDF2aL9kB50M0rx"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_LQleuOkIoTPTt2p9sUDF2aL9kB50M0rx"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_LQleuOkIoTPTt2p9sUDF2aL9kB50M0rx"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"text","item_id":"fc_LQleuOkIoTPTt2p9sUDF2aL9kB50M0rx"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_LQleuOkIoTPTt2p9sUDF2aL9kB50M0rx"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_LQleuOkIoTPTt2p9sUDF2aL9kB50M0rx"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path\": \"text\"}","call_id":"fc_LQleuOkIoTPTt2p9sUDF2aL9kB50M0rx","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_VGUgsWB2FiVTfCBtTcN8p9dvi6hh6D4n","object":"response","created_at":1798761224,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path\": \"text\"}","call_id":"fc_LQleuOkIoTPTt2p9sUDF2aL9kB50M0rx","name":"read"}],"usage":{"input_tokens":179,"output_tokens":27,"total_tokens":206,"input_tokens_details":{"cached_tokens":178}}}}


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
    deliver.conversation/unsupported/no-change-streamed:
    - '{"question": "skipped", "step": 0, "exchanges": {}, "given": {"reason": "over-limit", "detail": "a request goes past limits.context_tokens"}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [7], "after": [8]}, "given": {"subjects": ["earlier-words", "system-prompt"], "at_least": 174}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [7], "after": [9]}, "given": {"subjects": ["earlier-words"], "at_least": 75}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [7], "after": [10]}, "given": {"subjects": ["earlier-words", "result"], "at_least": 124}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [7], "after": [11]}, "given": {"subjects": ["result"], "at_least": 174}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [7], "after": [12]}, "given": {"subjects": ["past-call"], "at_least": 75}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [7], "after": [13]}, "given": {"subjects": ["past-call"], "at_least": 124}}'
    call.listed/unsupported/no-change-streamed:
    - '{"question": "called", "step": 4, "exchanges": {"asked": [14]}, "given": {"wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true}, "path": "listed"}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [15]}}'
    - '{"question": "skipped", "step": 0, "exchanges": {}, "given": {"reason": "unprovable", "detail": "the model does not make two calls at once"}}'
    call.shapes/unsupported/no-change-streamed:
    - '{"question": "skipped", "step": 0, "exchanges": {}, "given": {"reason": "over-limit", "detail": "a request goes past limits.context_tokens"}}'
    - '{"question": "called", "step": 4, "exchanges": {"asked": [16]}, "given": {"wanted": {"nonces": {"ring_bell": ""}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["read", "write_file", "open_door"], "arguments": "{}", "lenient": true}, "path": "listed", "shape": "no-arguments"}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [17]}}'
    - '{"question": "called", "step": 4, "exchanges": {"asked": [18]}, "given": {"wanted": {"nonces": {"mcp__Home-Office__openSafe_v2": "kx968363"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["read", "write_file", "mcp__Home-Office__openSafe"], "arguments": "{\"code\": \"kx968363\"}", "lenient": true}, "path": "listed", "shape": "large-schema"}}'
    call.choice/unsupported/no-change-streamed:
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [19]}, "given": {"choice": "auto", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true}}}'
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [20]}, "given": {"choice": "none", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true}}}'
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [21]}, "given": {"choice": "required", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true}}}'
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [22]}, "given": {"choice": "named", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true}}}'
    call.replies/unsupported/no-change-streamed:
    - '{"question": "replied", "step": 2, "exchanges": {"replies": [23]}}'
  exchanges:
    '5':
      attempt: 1
