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

        data: {"type":"response.created","response":{"id":"resp_YSrgO3x0TealmDcy9NFRINpYtuhUhYtY","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_YSrgO3x0TealmDcy9NFRINpYtuhUhYtY","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_WAQhqV833hY5IprHuP97kVjvJF29Lzdq","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_WAQhqV833hY5IprHuP97kVjvJF29Lzdq","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_WAQhqV833hY5IprHuP97kVjvJF29Lzdq","delta":"<tool_result"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_WAQhqV833hY5IprHuP97kVjvJF29Lzdq","delta":">"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_WAQhqV833hY5IprHuP97kVjvJF29Lzdq","delta":"0"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_WAQhqV833hY5IprHuP97kVjvJF29Lzdq","delta":"</"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_WAQhqV833hY5IprHuP97kVjvJF29Lzdq","delta":"tool"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_WAQhqV833hY5IprHuP97kVjvJF29Lzdq","delta":"_"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_WAQhqV833hY5IprHuP97kVjvJF29Lzdq","delta":"result"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_WAQhqV833hY5IprHuP97kVjvJF29Lzdq","delta":">"}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_WAQhqV833hY5IprHuP97kVjvJF29Lzdq","text":"<tool_result>0</tool_result>"}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_WAQhqV833hY5IprHuP97kVjvJF29Lzdq","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>0</tool_result>"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_WAQhqV833hY5IprHuP97kVjvJF29Lzdq","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>0</tool_result>"}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_YSrgO3x0TealmDcy9NFRINpYtuhUhYtY","object":"response","created_at":1798774611,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_WAQhqV833hY5IprHuP97kVjvJF29Lzdq","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_result>0</tool_result>"}],"role":"assistant"}],"usage":{"input_tokens":159,"output_tokens":12,"total_tokens":171,"input_tokens_details":{"cached_tokens":118}}}}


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

        data: {"type":"response.created","response":{"id":"resp_kaBU1N3oAg46KJSeZquaS2ajVacBfyU5","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_kaBU1N3oAg46KJSeZquaS2ajVacBfyU5","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_uu7CRnxgyj2qge0jO3yu3kBvUYe3o2jz","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_uu7CRnxgyj2qge0jO3yu3kBvUYe3o2jz"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_uu7CRnxgyj2qge0jO3yu3kBvUYe3o2jz"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_uu7CRnxgyj2qge0jO3yu3kBvUYe3o2jz"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_uu7CRnxgyj2qge0jO3yu3kBvUYe3o2jz","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_kaBU1N3oAg46KJSeZquaS2ajVacBfyU5","object":"response","created_at":1798774612,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_uu7CRnxgyj2qge0jO3yu3kBvUYe3o2jz","name":"read"}],"usage":{"input_tokens":176,"output_tokens":16,"total_tokens":192,"input_tokens_details":{"cached_tokens":159}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"3 8 6 4 9 9 You are a test agent.","tools":[{"type":"function","name":"read","description":"3 8 6 4 9 9 Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 5."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_8hYc7MxR2q6oIMkiNbQEwQEOAegl14Ag","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_8hYc7MxR2q6oIMkiNbQEwQEOAegl14Ag","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_6kJLWVOdh21XGaSaV9YOUHh9znQcEuU9","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_6kJLWVOdh21XGaSaV9YOUHh9znQcEuU9","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_6kJLWVOdh21XGaSaV9YOUHh9znQcEuU9","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_6kJLWVOdh21XGaSaV9YOUHh9znQcEuU9","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_6kJLWVOdh21XGaSaV9YOUHh9znQcEuU9","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_6kJLWVOdh21XGaSaV9YOUHh9znQcEuU9","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_6kJLWVOdh21XGaSaV9YOUHh9znQcEuU9","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_8hYc7MxR2q6oIMkiNbQEwQEOAegl14Ag","object":"response","created_at":1798774616,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_6kJLWVOdh21XGaSaV9YOUHh9znQcEuU9","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":225,"output_tokens":3,"total_tokens":228,"input_tokens_details":{"cached_tokens":33}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"3 8 6 4 9 9 You are a test agent.","tools":[{"type":"function","name":"read","description":"3 8 6 4 9 9 Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 5."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_Q7CI8ig5E9kLEbxxxE843CURpNMvZ4GM","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_Q7CI8ig5E9kLEbxxxE843CURpNMvZ4GM","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_r21DrRZLT7WHbMjzbG1mBBnRfK9wY96p","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_r21DrRZLT7WHbMjzbG1mBBnRfK9wY96p","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_r21DrRZLT7WHbMjzbG1mBBnRfK9wY96p","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_r21DrRZLT7WHbMjzbG1mBBnRfK9wY96p","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_r21DrRZLT7WHbMjzbG1mBBnRfK9wY96p","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_r21DrRZLT7WHbMjzbG1mBBnRfK9wY96p","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_r21DrRZLT7WHbMjzbG1mBBnRfK9wY96p","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_Q7CI8ig5E9kLEbxxxE843CURpNMvZ4GM","object":"response","created_at":1798774617,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_r21DrRZLT7WHbMjzbG1mBBnRfK9wY96p","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":609,"output_tokens":3,"total_tokens":612,"input_tokens_details":{"cached_tokens":219}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"3 8 6 4 9 9 You are a test agent.","tools":[{"type":"function","name":"read","description":"3 8 6 4 9 9 Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 3."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 4."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 5."}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 6. note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note"}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_IUck08W3Cq9IP9QDcqA1nidBjFW6JDVi","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_IUck08W3Cq9IP9QDcqA1nidBjFW6JDVi","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_tudykCMi4YiNSN57z7INoJrrjL9XeLYK","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_tudykCMi4YiNSN57z7INoJrrjL9XeLYK","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_tudykCMi4YiNSN57z7INoJrrjL9XeLYK","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_tudykCMi4YiNSN57z7INoJrrjL9XeLYK","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_tudykCMi4YiNSN57z7INoJrrjL9XeLYK","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_tudykCMi4YiNSN57z7INoJrrjL9XeLYK","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_tudykCMi4YiNSN57z7INoJrrjL9XeLYK","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_IUck08W3Cq9IP9QDcqA1nidBjFW6JDVi","object":"response","created_at":1798774618,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_tudykCMi4YiNSN57z7INoJrrjL9XeLYK","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":609,"output_tokens":3,"total_tokens":612,"input_tokens_details":{"cached_tokens":608}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: "{\n    \"model\": \"smollm2\",\n    \"max_output_tokens\": 16,\n    \"instructions\": \"3 8 6 4 9 9 You are a test agent.\",\n    \"tools\": [\n        {\n            \"type\": \"function\",\n            \"name\": \"read\",\n            \"description\": \"3 8 6 4 9 9 Read a file.\",\n            \"parameters\": {\n                \"type\": \"object\",\n                \"properties\": {\n                    \"path\": {\n                        \"type\": \"string\"\n                    }\n                },\n                \"required\": [\n                    \"path\"\n                ]\n            },\n            \"strict\": false\n        }\n    ],\n    \"input\": [\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 1.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 2.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 3.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 4.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 5.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"assistant\",\n            \"content\": \"OK.\"\n        },\n        {\n            \"type\": \"message\",\n            \"role\": \"user\",\n            \"content\": \"Turn 6.\"\n        }\n    ],\n    \"store\": false,\n    \"stream\": true,\n    \"metadata\": {\n        \"note\": \"x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-\"\n    }\n}"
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

        data: {"type":"response.created","response":{"id":"resp_3sVlzeEx832FLqYXRJjSRkH7wquEtdI6","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_3sVlzeEx832FLqYXRJjSRkH7wquEtdI6","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_bLi05asjx52AeMegrDz9d9pK54VN8Zty","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_bLi05asjx52AeMegrDz9d9pK54VN8Zty","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_bLi05asjx52AeMegrDz9d9pK54VN8Zty","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_bLi05asjx52AeMegrDz9d9pK54VN8Zty","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_bLi05asjx52AeMegrDz9d9pK54VN8Zty","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_bLi05asjx52AeMegrDz9d9pK54VN8Zty","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_bLi05asjx52AeMegrDz9d9pK54VN8Zty","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_3sVlzeEx832FLqYXRJjSRkH7wquEtdI6","object":"response","created_at":1798774618,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_bLi05asjx52AeMegrDz9d9pK54VN8Zty","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":225,"output_tokens":3,"total_tokens":228,"input_tokens_details":{"cached_tokens":219}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt\n","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"Say the call-beside-text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00006","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00006","output":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_tvOVr8ZjBYmpQYP1zYctoMPJRSbkDvFl","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_tvOVr8ZjBYmpQYP1zYctoMPJRSbkDvFl","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_Wv74McKbdbw875bMXPJhu6WiqfICqYis","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_Wv74McKbdbw875bMXPJhu6WiqfICqYis"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_Wv74McKbdbw875bMXPJhu6WiqfICqYis"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_Wv74McKbdbw875bMXPJhu6WiqfICqYis"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_Wv74McKbdbw875bMXPJhu6WiqfICqYis","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_tvOVr8ZjBYmpQYP1zYctoMPJRSbkDvFl","object":"response","created_at":1798774776,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_Wv74McKbdbw875bMXPJhu6WiqfICqYis","name":"read"}],"usage":{"input_tokens":606,"output_tokens":16,"total_tokens":622,"input_tokens_details":{"cached_tokens":98}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the system-prompt\n","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"Say the call-beside-text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00006","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00006","output":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_hsCjMJBZfebcShRvQ7lcjfVO3vMTW6Wd","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_hsCjMJBZfebcShRvQ7lcjfVO3vMTW6Wd","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_HU99PvOVinu20YcKrJbm0YVHOHC0ixHr","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_HU99PvOVinu20YcKrJbm0YVHOHC0ixHr"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_HU99PvOVinu20YcKrJbm0YVHOHC0ixHr"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_HU99PvOVinu20YcKrJbm0YVHOHC0ixHr"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_HU99PvOVinu20YcKrJbm0YVHOHC0ixHr","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_hsCjMJBZfebcShRvQ7lcjfVO3vMTW6Wd","object":"response","created_at":1798774778,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_HU99PvOVinu20YcKrJbm0YVHOHC0ixHr","name":"read"}],"usage":{"input_tokens":702,"output_tokens":16,"total_tokens":718,"input_tokens_details":{"cached_tokens":98}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt\n","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-user-part\n"},{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"Say the call-beside-text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00006","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00006","output":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_2PqRyvBVn3gg4xA4zfYA4A0F1oMM0Yc4","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_2PqRyvBVn3gg4xA4zfYA4A0F1oMM0Yc4","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_8YCKQ7oGRyTfoiVrZTAMwQu0ILzNdECH","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_8YCKQ7oGRyTfoiVrZTAMwQu0ILzNdECH"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_8YCKQ7oGRyTfoiVrZTAMwQu0ILzNdECH"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_8YCKQ7oGRyTfoiVrZTAMwQu0ILzNdECH"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_8YCKQ7oGRyTfoiVrZTAMwQu0ILzNdECH","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_2PqRyvBVn3gg4xA4zfYA4A0F1oMM0Yc4","object":"response","created_at":1798774781,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_8YCKQ7oGRyTfoiVrZTAMwQu0ILzNdECH","name":"read"}],"usage":{"input_tokens":750,"output_tokens":16,"total_tokens":766,"input_tokens_details":{"cached_tokens":98}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt\n","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"Say the call-beside-text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00006","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00006","output":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_grPIWhHf6Fh7790VCHhBNIqHmdzpNbjh","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_grPIWhHf6Fh7790VCHhBNIqHmdzpNbjh","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_HccZ7FZ5ECFarFcpTKHDYsButaez63U5","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_HccZ7FZ5ECFarFcpTKHDYsButaez63U5"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_HccZ7FZ5ECFarFcpTKHDYsButaez63U5"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_HccZ7FZ5ECFarFcpTKHDYsButaez63U5"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_HccZ7FZ5ECFarFcpTKHDYsButaez63U5","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_grPIWhHf6Fh7790VCHhBNIqHmdzpNbjh","object":"response","created_at":1798774784,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_HccZ7FZ5ECFarFcpTKHDYsButaez63U5","name":"read"}],"usage":{"input_tokens":702,"output_tokens":16,"total_tokens":718,"input_tokens_details":{"cached_tokens":118}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt\n","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"Say the call-beside-text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00006","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00006","output":"[{\"type\": \"note\", \"body\": \"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the json-result\"}]"},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the result\n"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_GNGAzxLmew69hVTxHtl3Zp7eM5aZaNCi","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_GNGAzxLmew69hVTxHtl3Zp7eM5aZaNCi","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_Wyk9IMtp6MBUOoQdWMHrjw1j40zzBQZb","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_Wyk9IMtp6MBUOoQdWMHrjw1j40zzBQZb"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_Wyk9IMtp6MBUOoQdWMHrjw1j40zzBQZb"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_Wyk9IMtp6MBUOoQdWMHrjw1j40zzBQZb"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_Wyk9IMtp6MBUOoQdWMHrjw1j40zzBQZb","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_GNGAzxLmew69hVTxHtl3Zp7eM5aZaNCi","object":"response","created_at":1798774787,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_Wyk9IMtp6MBUOoQdWMHrjw1j40zzBQZb","name":"read"}],"usage":{"input_tokens":750,"output_tokens":16,"total_tokens":766,"input_tokens_details":{"cached_tokens":202}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt\n","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"Say the call-beside-text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-result-part\n"},{"type":"input_text","text":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-result-part\n"}]},{"type":"function_call","call_id":"call00006","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00006","output":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_QrnTg7lKxTvOHPHEd2v5S5itYD2d1fUw","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_QrnTg7lKxTvOHPHEd2v5S5itYD2d1fUw","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_08rqh1tQi7innbJ7sDaz2vHg4WBshVTb","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_08rqh1tQi7innbJ7sDaz2vHg4WBshVTb"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_08rqh1tQi7innbJ7sDaz2vHg4WBshVTb"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_08rqh1tQi7innbJ7sDaz2vHg4WBshVTb"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_08rqh1tQi7innbJ7sDaz2vHg4WBshVTb","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_QrnTg7lKxTvOHPHEd2v5S5itYD2d1fUw","object":"response","created_at":1798774789,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_08rqh1tQi7innbJ7sDaz2vHg4WBshVTb","name":"read"}],"usage":{"input_tokens":702,"output_tokens":16,"total_tokens":718,"input_tokens_details":{"cached_tokens":202}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt\n","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"Say the call-beside-text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00006","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00006","output":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_x3gu4F44fgZKEEWFX84ixqSY2nfnloTb","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_x3gu4F44fgZKEEWFX84ixqSY2nfnloTb","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_U28lrRYEujztkZEBfkFVFH155u3iLETG","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_U28lrRYEujztkZEBfkFVFH155u3iLETG"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_U28lrRYEujztkZEBfkFVFH155u3iLETG"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_U28lrRYEujztkZEBfkFVFH155u3iLETG"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_U28lrRYEujztkZEBfkFVFH155u3iLETG","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_x3gu4F44fgZKEEWFX84ixqSY2nfnloTb","object":"response","created_at":1798774791,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_U28lrRYEujztkZEBfkFVFH155u3iLETG","name":"read"}],"usage":{"input_tokens":750,"output_tokens":16,"total_tokens":766,"input_tokens_details":{"cached_tokens":353}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt\n","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"Say the call-beside-text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00006","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00006","output":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_6WxF76ynr35rI2i7ZBQGmh0e3eHTC2u4","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_6WxF76ynr35rI2i7ZBQGmh0e3eHTC2u4","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_qBlVr2eYGPlRi9YTGkZ3pErBoRlMrr3D","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_qBlVr2eYGPlRi9YTGkZ3pErBoRlMrr3D"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_qBlVr2eYGPlRi9YTGkZ3pErBoRlMrr3D"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_qBlVr2eYGPlRi9YTGkZ3pErBoRlMrr3D"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_qBlVr2eYGPlRi9YTGkZ3pErBoRlMrr3D","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_6WxF76ynr35rI2i7ZBQGmh0e3eHTC2u4","object":"response","created_at":1798774793,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_qBlVr2eYGPlRi9YTGkZ3pErBoRlMrr3D","name":"read"}],"usage":{"input_tokens":702,"output_tokens":16,"total_tokens":718,"input_tokens_details":{"cached_tokens":182}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"Say the system-prompt\n","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the user"}]},{"type":"message","role":"assistant","content":"Say the assistant"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the first-user-part\n"},{"type":"input_text","text":"Say the last-user-part"}]},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\": \"Say the older-argument\"}"},{"type":"function_call_output","call_id":"call00001","output":"Say the older-result"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on."}]},{"type":"message","role":"assistant","content":"Say the beside-call"},{"type":"function_call","call_id":"call00002","name":"read","arguments":"{\"path\": \"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the call-beside-text\"}"},{"type":"function_call_output","call_id":"call00002","output":"done"},{"type":"function_call","call_id":"call00003","name":"read","arguments":"{\"path\": \"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the first-parallel-call\"}"},{"type":"function_call","call_id":"call00004","name":"read","arguments":"{\"path\": \"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note the last-parallel-call\"}"},{"type":"function_call_output","call_id":"call00003","output":"Say the first-parallel-result"},{"type":"function_call_output","call_id":"call00004","output":"Say the last-parallel-result"},{"type":"function_call","call_id":"call00005","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00005","output":[{"type":"input_text","text":"Say the first-result-part\n"},{"type":"input_text","text":"Say the last-result-part\n"}]},{"type":"function_call","call_id":"call00006","name":"read","arguments":"{\"path\": \"a\"}"},{"type":"function_call_output","call_id":"call00006","output":"[{\"type\": \"note\", \"body\": \"Say the json-result\"}]"},{"type":"function_call","call_id":"call00007","name":"read","arguments":"{\"path\": \"a\", \"options\": {\"tags\": [\"Say the nested-argument\"]}}"},{"type":"function_call_output","call_id":"call00007","output":"done"},{"type":"message","role":"user","content":[{"type":"input_text","text":"Say the beside-result"}]},{"type":"function_call","call_id":"call00008","name":"read","arguments":"{\"path\": \"Say the argument\"}"},{"type":"function_call_output","call_id":"call00008","output":"Say the result\n"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_7oaq5s1o7P4palj8jhwYHpQy8cjAyzoH","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_7oaq5s1o7P4palj8jhwYHpQy8cjAyzoH","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_hjUcob3AwZg5xLLd8jjnfzXPRCsWShCf","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_hjUcob3AwZg5xLLd8jjnfzXPRCsWShCf"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_hjUcob3AwZg5xLLd8jjnfzXPRCsWShCf"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_hjUcob3AwZg5xLLd8jjnfzXPRCsWShCf"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_hjUcob3AwZg5xLLd8jjnfzXPRCsWShCf","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_7oaq5s1o7P4palj8jhwYHpQy8cjAyzoH","object":"response","created_at":1798774797,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_hjUcob3AwZg5xLLd8jjnfzXPRCsWShCf","name":"read"}],"usage":{"input_tokens":750,"output_tokens":16,"total_tokens":766,"input_tokens_details":{"cached_tokens":182}}}}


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

        data: {"type":"response.created","response":{"id":"resp_sX2qZ7uMkid9NLSnhA1CNwbadzUOe0aD","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_sX2qZ7uMkid9NLSnhA1CNwbadzUOe0aD","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_XIqTOupsJVqeM32IrOlbwXxEjgKUI0VV","name":"open_vault","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_XIqTOupsJVqeM32IrOlbwXxEjgKUI0VV"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_XIqTOupsJVqeM32IrOlbwXxEjgKUI0VV"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"code","item_id":"fc_XIqTOupsJVqeM32IrOlbwXxEjgKUI0VV"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_XIqTOupsJVqeM32IrOlbwXxEjgKUI0VV"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_XIqTOupsJVqeM32IrOlbwXxEjgKUI0VV"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"k","item_id":"fc_XIqTOupsJVqeM32IrOlbwXxEjgKUI0VV"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"x","item_id":"fc_XIqTOupsJVqeM32IrOlbwXxEjgKUI0VV"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_XIqTOupsJVqeM32IrOlbwXxEjgKUI0VV"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"8","item_id":"fc_XIqTOupsJVqeM32IrOlbwXxEjgKUI0VV"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"0","item_id":"fc_XIqTOupsJVqeM32IrOlbwXxEjgKUI0VV"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"2","item_id":"fc_XIqTOupsJVqeM32IrOlbwXxEjgKUI0VV"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_XIqTOupsJVqeM32IrOlbwXxEjgKUI0VV"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_XIqTOupsJVqeM32IrOlbwXxEjgKUI0VV"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_XIqTOupsJVqeM32IrOlbwXxEjgKUI0VV"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_XIqTOupsJVqeM32IrOlbwXxEjgKUI0VV","name":"open_vault"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_sX2qZ7uMkid9NLSnhA1CNwbadzUOe0aD","object":"response","created_at":1798774673,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_XIqTOupsJVqeM32IrOlbwXxEjgKUI0VV","name":"open_vault"}],"usage":{"input_tokens":452,"output_tokens":37,"total_tokens":489,"input_tokens_details":{"cached_tokens":451}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"open_vault","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx980211"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool open_vault."}]},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_XIqTOupsJVqeM32IrOlbwXxEjgKUI0VV","name":"open_vault"},{"type":"function_call_output","call_id":"fc_XIqTOupsJVqeM32IrOlbwXxEjgKUI0VV","output":"done"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_gUsTm0E6z6Iu76Eee17wHuPaMtMjELS2","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_gUsTm0E6z6Iu76Eee17wHuPaMtMjELS2","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_MLThN6jsvVQHAlwbY8paFL7TPTakQsdA","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_MLThN6jsvVQHAlwbY8paFL7TPTakQsdA","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_MLThN6jsvVQHAlwbY8paFL7TPTakQsdA","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_MLThN6jsvVQHAlwbY8paFL7TPTakQsdA","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_MLThN6jsvVQHAlwbY8paFL7TPTakQsdA","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_MLThN6jsvVQHAlwbY8paFL7TPTakQsdA","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_MLThN6jsvVQHAlwbY8paFL7TPTakQsdA","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_gUsTm0E6z6Iu76Eee17wHuPaMtMjELS2","object":"response","created_at":1798774674,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_MLThN6jsvVQHAlwbY8paFL7TPTakQsdA","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":503,"output_tokens":3,"total_tokens":506,"input_tokens_details":{"cached_tokens":481}}}}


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

        data: {"type":"response.created","response":{"id":"resp_KWDr4Bam2W7C1CW9jBVIRnuNQAfU5qJU","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_KWDr4Bam2W7C1CW9jBVIRnuNQAfU5qJU","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_JSZY6zU0A8chwAGgXB1KpBDhOmEweNZy","name":"ring_bell","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_JSZY6zU0A8chwAGgXB1KpBDhOmEweNZy"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\n  }","item_id":"fc_JSZY6zU0A8chwAGgXB1KpBDhOmEweNZy"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\n  }","call_id":"fc_JSZY6zU0A8chwAGgXB1KpBDhOmEweNZy","name":"ring_bell"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_KWDr4Bam2W7C1CW9jBVIRnuNQAfU5qJU","object":"response","created_at":1798774874,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\n  }","call_id":"fc_JSZY6zU0A8chwAGgXB1KpBDhOmEweNZy","name":"ring_bell"}],"usage":{"input_tokens":421,"output_tokens":26,"total_tokens":447,"input_tokens_details":{"cached_tokens":27}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"open_door","description":"Open the vault.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["kx992115"]}},"required":["code"]},"strict":false},{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"ring_bell","description":"Ring the bell.","parameters":{"type":"object","properties":{}},"strict":false},{"type":"function","name":"write_file","description":"Create a file.","parameters":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]},{"type":"function_call","call_id":"call00003","name":"write_file","arguments":"{\"path\":\"text\",\"content\":\"text\"}"},{"type":"function_call_output","call_id":"call00003","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Call the tool ring_bell."}]},{"type":"function_call","status":"completed","arguments":"{\n  }","call_id":"fc_JSZY6zU0A8chwAGgXB1KpBDhOmEweNZy","name":"ring_bell"},{"type":"function_call_output","call_id":"fc_JSZY6zU0A8chwAGgXB1KpBDhOmEweNZy","output":"done"}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_xbRgJ2r178MmAbzDfEHmJGlF7etn5RwN","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_xbRgJ2r178MmAbzDfEHmJGlF7etn5RwN","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_U4eacCKyrgyzDU47QAr3C36V5LrpkeM4","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_U4eacCKyrgyzDU47QAr3C36V5LrpkeM4","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_U4eacCKyrgyzDU47QAr3C36V5LrpkeM4","delta":"OK"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_U4eacCKyrgyzDU47QAr3C36V5LrpkeM4","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_U4eacCKyrgyzDU47QAr3C36V5LrpkeM4","text":"OK."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_U4eacCKyrgyzDU47QAr3C36V5LrpkeM4","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_U4eacCKyrgyzDU47QAr3C36V5LrpkeM4","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_xbRgJ2r178MmAbzDfEHmJGlF7etn5RwN","object":"response","created_at":1798774874,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_U4eacCKyrgyzDU47QAr3C36V5LrpkeM4","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":459,"output_tokens":3,"total_tokens":462,"input_tokens_details":{"cached_tokens":437}}}}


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

        data: {"type":"response.created","response":{"id":"resp_15WN5cB7Lur80xsQNo0uRTwsYmIfyDhu","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_15WN5cB7Lur80xsQNo0uRTwsYmIfyDhu","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_fWAFE2WWthhxPeke9WCyKLGnlXsGT24Y","name":"mcp__Home-Office__openSafe_v2","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_fWAFE2WWthhxPeke9WCyKLGnlXsGT24Y"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_fWAFE2WWthhxPeke9WCyKLGnlXsGT24Y"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"code","item_id":"fc_fWAFE2WWthhxPeke9WCyKLGnlXsGT24Y"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_fWAFE2WWthhxPeke9WCyKLGnlXsGT24Y"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_fWAFE2WWthhxPeke9WCyKLGnlXsGT24Y"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"k","item_id":"fc_fWAFE2WWthhxPeke9WCyKLGnlXsGT24Y"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"x","item_id":"fc_fWAFE2WWthhxPeke9WCyKLGnlXsGT24Y"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_fWAFE2WWthhxPeke9WCyKLGnlXsGT24Y"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"6","item_id":"fc_fWAFE2WWthhxPeke9WCyKLGnlXsGT24Y"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"8","item_id":"fc_fWAFE2WWthhxPeke9WCyKLGnlXsGT24Y"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"3","item_id":"fc_fWAFE2WWthhxPeke9WCyKLGnlXsGT24Y"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"6","item_id":"fc_fWAFE2WWthhxPeke9WCyKLGnlXsGT24Y"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"3","item_id":"fc_fWAFE2WWthhxPeke9WCyKLGnlXsGT24Y"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_fWAFE2WWthhxPeke9WCyKLGnlXsGT24Y"}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_Ckq79d6WTvUMt1S2KClvn9syoFPizZ7w","name":"mcp__Home-Office__openSafe_v2","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_Ckq79d6WTvUMt1S2KClvn9syoFPizZ7w"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_Ckq79d6WTvUMt1S2KClvn9syoFPizZ7w"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"code","item_id":"fc_Ckq79d6WTvUMt1S2KClvn9syoFPizZ7w"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_Ckq79d6WTvUMt1S2KClvn9syoFPizZ7w"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_Ckq79d6WTvUMt1S2KClvn9syoFPizZ7w"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"k","item_id":"fc_Ckq79d6WTvUMt1S2KClvn9syoFPizZ7w"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"x","item_id":"fc_Ckq79d6WTvUMt1S2KClvn9syoFPizZ7w"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_Ckq79d6WTvUMt1S2KClvn9syoFPizZ7w"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"6","item_id":"fc_Ckq79d6WTvUMt1S2KClvn9syoFPizZ7w"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"8","item_id":"fc_Ckq79d6WTvUMt1S2KClvn9syoFPizZ7w"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"3","item_id":"fc_Ckq79d6WTvUMt1S2KClvn9syoFPizZ7w"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"6","item_id":"fc_Ckq79d6WTvUMt1S2KClvn9syoFPizZ7w"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"3","item_id":"fc_Ckq79d6WTvUMt1S2KClvn9syoFPizZ7w"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_Ckq79d6WTvUMt1S2KClvn9syoFPizZ7w"}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_oGzDDfOAoETA7xQMp2vauJuuJTOsr4YE","name":"mcp__Home-Office__openSafe_v2","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_oGzDDfOAoETA7xQMp2vauJuuJTOsr4YE"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_oGzDDfOAoETA7xQMp2vauJuuJTOsr4YE"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"code","item_id":"fc_oGzDDfOAoETA7xQMp2vauJuuJTOsr4YE"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_oGzDDfOAoETA7xQMp2vauJuuJTOsr4YE"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_oGzDDfOAoETA7xQMp2vauJuuJTOsr4YE"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"k","item_id":"fc_oGzDDfOAoETA7xQMp2vauJuuJTOsr4YE"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"x","item_id":"fc_oGzDDfOAoETA7xQMp2vauJuuJTOsr4YE"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_oGzDDfOAoETA7xQMp2vauJuuJTOsr4YE"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx968363\"}","call_id":"fc_fWAFE2WWthhxPeke9WCyKLGnlXsGT24Y","name":"mcp__Home-Office__openSafe_v2"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx968363\"}","call_id":"fc_Ckq79d6WTvUMt1S2KClvn9syoFPizZ7w","name":"mcp__Home-Office__openSafe_v2"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx9","call_id":"fc_oGzDDfOAoETA7xQMp2vauJuuJTOsr4YE","name":"mcp__Home-Office__openSafe_v2"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_15WN5cB7Lur80xsQNo0uRTwsYmIfyDhu","object":"response","created_at":1798774914,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx968363\"}","call_id":"fc_fWAFE2WWthhxPeke9WCyKLGnlXsGT24Y","name":"mcp__Home-Office__openSafe_v2"},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx968363\"}","call_id":"fc_Ckq79d6WTvUMt1S2KClvn9syoFPizZ7w","name":"mcp__Home-Office__openSafe_v2"},{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx9","call_id":"fc_oGzDDfOAoETA7xQMp2vauJuuJTOsr4YE","name":"mcp__Home-Office__openSafe_v2"}],"usage":{"input_tokens":1161,"output_tokens":100,"total_tokens":1261,"input_tokens_details":{"cached_tokens":1153}}}}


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

        data: {"type":"response.created","response":{"id":"resp_KNHC3on0COCEnQdIeMkY37NehALmfee9","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_KNHC3on0COCEnQdIeMkY37NehALmfee9","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_nAjWboAW0nGSgZ6KyWo0ZpXFtEOWev82","name":"open_vault","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_nAjWboAW0nGSgZ6KyWo0ZpXFtEOWev82"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_nAjWboAW0nGSgZ6KyWo0ZpXFtEOWev82"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"code","item_id":"fc_nAjWboAW0nGSgZ6KyWo0ZpXFtEOWev82"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_nAjWboAW0nGSgZ6KyWo0ZpXFtEOWev82"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_nAjWboAW0nGSgZ6KyWo0ZpXFtEOWev82"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"k","item_id":"fc_nAjWboAW0nGSgZ6KyWo0ZpXFtEOWev82"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"x","item_id":"fc_nAjWboAW0nGSgZ6KyWo0ZpXFtEOWev82"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_nAjWboAW0nGSgZ6KyWo0ZpXFtEOWev82"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"8","item_id":"fc_nAjWboAW0nGSgZ6KyWo0ZpXFtEOWev82"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"0","item_id":"fc_nAjWboAW0nGSgZ6KyWo0ZpXFtEOWev82"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"2","item_id":"fc_nAjWboAW0nGSgZ6KyWo0ZpXFtEOWev82"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_nAjWboAW0nGSgZ6KyWo0ZpXFtEOWev82"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_nAjWboAW0nGSgZ6KyWo0ZpXFtEOWev82"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_nAjWboAW0nGSgZ6KyWo0ZpXFtEOWev82"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_nAjWboAW0nGSgZ6KyWo0ZpXFtEOWev82","name":"open_vault"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_KNHC3on0COCEnQdIeMkY37NehALmfee9","object":"response","created_at":1798774935,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_nAjWboAW0nGSgZ6KyWo0ZpXFtEOWev82","name":"open_vault"}],"usage":{"input_tokens":452,"output_tokens":37,"total_tokens":489,"input_tokens_details":{"cached_tokens":451}}}}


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

        data: {"type":"response.created","response":{"id":"resp_AAe9WyRzaoXiSmqWFftPRX17ePwS50yJ","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_AAe9WyRzaoXiSmqWFftPRX17ePwS50yJ","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"<"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"tool"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"_"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"call"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":">"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"{\""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"name"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"\":"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":" \""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"open"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"_"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"v"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"ault"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"\","}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":" \""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"arguments"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"\":"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":" {\""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"path"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"\":"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":" \""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"text"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"\","}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":" \""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"content"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"\":"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":" \""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"text"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"\""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"}}"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"</"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"tool"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"_"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":"call"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","delta":">"}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","text":"<tool_call>{\"name\": \"open_vault\", \"arguments\": {\"path\": \"text\", \"content\": \"text\"}}</tool_call>"}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>{\"name\": \"open_vault\", \"arguments\": {\"path\": \"text\", \"content\": \"text\"}}</tool_call>"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>{\"name\": \"open_vault\", \"arguments\": {\"path\": \"text\", \"content\": \"text\"}}</tool_call>"}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_AAe9WyRzaoXiSmqWFftPRX17ePwS50yJ","object":"response","created_at":1798774936,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_hZruQw933zM54Nf7KGFPChQDz1RzCj9r","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>{\"name\": \"open_vault\", \"arguments\": {\"path\": \"text\", \"content\": \"text\"}}</tool_call>"}],"role":"assistant"}],"usage":{"input_tokens":452,"output_tokens":36,"total_tokens":488,"input_tokens_details":{"cached_tokens":451}}}}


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

        data: {"type":"response.created","response":{"id":"resp_lvRGcaEzf4jEM484SzIfgcRfuQA3hWUi","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_lvRGcaEzf4jEM484SzIfgcRfuQA3hWUi","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_2P8jmuwFRdtVBJqt5q4NPSDAyrAnw0xX","name":"open_vault","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_2P8jmuwFRdtVBJqt5q4NPSDAyrAnw0xX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_2P8jmuwFRdtVBJqt5q4NPSDAyrAnw0xX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"code","item_id":"fc_2P8jmuwFRdtVBJqt5q4NPSDAyrAnw0xX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_2P8jmuwFRdtVBJqt5q4NPSDAyrAnw0xX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_2P8jmuwFRdtVBJqt5q4NPSDAyrAnw0xX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"k","item_id":"fc_2P8jmuwFRdtVBJqt5q4NPSDAyrAnw0xX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"x","item_id":"fc_2P8jmuwFRdtVBJqt5q4NPSDAyrAnw0xX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_2P8jmuwFRdtVBJqt5q4NPSDAyrAnw0xX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"8","item_id":"fc_2P8jmuwFRdtVBJqt5q4NPSDAyrAnw0xX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"0","item_id":"fc_2P8jmuwFRdtVBJqt5q4NPSDAyrAnw0xX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"2","item_id":"fc_2P8jmuwFRdtVBJqt5q4NPSDAyrAnw0xX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_2P8jmuwFRdtVBJqt5q4NPSDAyrAnw0xX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_2P8jmuwFRdtVBJqt5q4NPSDAyrAnw0xX"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_2P8jmuwFRdtVBJqt5q4NPSDAyrAnw0xX"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_2P8jmuwFRdtVBJqt5q4NPSDAyrAnw0xX","name":"open_vault"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_lvRGcaEzf4jEM484SzIfgcRfuQA3hWUi","object":"response","created_at":1798774937,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_2P8jmuwFRdtVBJqt5q4NPSDAyrAnw0xX","name":"open_vault"}],"usage":{"input_tokens":452,"output_tokens":37,"total_tokens":489,"input_tokens_details":{"cached_tokens":451}}}}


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

        data: {"type":"response.created","response":{"id":"resp_y5bHfcR2hlvOMTkwrfiUkwSaJu8RvbzY","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_y5bHfcR2hlvOMTkwrfiUkwSaJu8RvbzY","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_SmJHQsQC6MIymUjy4gjQnzJzcvLu4s85","name":"open_vault","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_SmJHQsQC6MIymUjy4gjQnzJzcvLu4s85"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_SmJHQsQC6MIymUjy4gjQnzJzcvLu4s85"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"code","item_id":"fc_SmJHQsQC6MIymUjy4gjQnzJzcvLu4s85"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_SmJHQsQC6MIymUjy4gjQnzJzcvLu4s85"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_SmJHQsQC6MIymUjy4gjQnzJzcvLu4s85"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"k","item_id":"fc_SmJHQsQC6MIymUjy4gjQnzJzcvLu4s85"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"x","item_id":"fc_SmJHQsQC6MIymUjy4gjQnzJzcvLu4s85"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_SmJHQsQC6MIymUjy4gjQnzJzcvLu4s85"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"8","item_id":"fc_SmJHQsQC6MIymUjy4gjQnzJzcvLu4s85"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"0","item_id":"fc_SmJHQsQC6MIymUjy4gjQnzJzcvLu4s85"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"2","item_id":"fc_SmJHQsQC6MIymUjy4gjQnzJzcvLu4s85"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_SmJHQsQC6MIymUjy4gjQnzJzcvLu4s85"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_SmJHQsQC6MIymUjy4gjQnzJzcvLu4s85"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_SmJHQsQC6MIymUjy4gjQnzJzcvLu4s85"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_SmJHQsQC6MIymUjy4gjQnzJzcvLu4s85","name":"open_vault"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_y5bHfcR2hlvOMTkwrfiUkwSaJu8RvbzY","object":"response","created_at":1798774939,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"code\": \"kx980211\"}","call_id":"fc_SmJHQsQC6MIymUjy4gjQnzJzcvLu4s85","name":"open_vault"}],"usage":{"input_tokens":452,"output_tokens":37,"total_tokens":489,"input_tokens_details":{"cached_tokens":451}}}}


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

        data: {"type":"response.created","response":{"id":"resp_WfJcMJ4g4xHqJb9oLW6MQEU04Pd4qOFc","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_WfJcMJ4g4xHqJb9oLW6MQEU04Pd4qOFc","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_SpARsWPYlI7QN088gDVTuHH4OoKMPyIs","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_SpARsWPYlI7QN088gDVTuHH4OoKMPyIs"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_SpARsWPYlI7QN088gDVTuHH4OoKMPyIs"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_SpARsWPYlI7QN088gDVTuHH4OoKMPyIs"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_SpARsWPYlI7QN088gDVTuHH4OoKMPyIs"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_SpARsWPYlI7QN088gDVTuHH4OoKMPyIs"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"text","item_id":"fc_SpARsWPYlI7QN088gDVTuHH4OoKMPyIs"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_SpARsWPYlI7QN088gDVTuHH4OoKMPyIs"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_SpARsWPYlI7QN088gDVTuHH4OoKMPyIs"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path\": \"text\"}","call_id":"fc_SpARsWPYlI7QN088gDVTuHH4OoKMPyIs","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_WfJcMJ4g4xHqJb9oLW6MQEU04Pd4qOFc","object":"response","created_at":1798774989,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path\": \"text\"}","call_id":"fc_SpARsWPYlI7QN088gDVTuHH4OoKMPyIs","name":"read"}],"usage":{"input_tokens":179,"output_tokens":27,"total_tokens":206,"input_tokens_details":{"cached_tokens":178}}}}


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
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [7], "after": [8]}, "given": {"subjects": ["earlier-words", "system-prompt"], "at_least": 75}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [7], "after": [9]}, "given": {"subjects": ["earlier-words"], "at_least": 124}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [7], "after": [10]}, "given": {"subjects": ["earlier-words"], "at_least": 75}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [7], "after": [11]}, "given": {"subjects": ["result"], "at_least": 124}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [7], "after": [12]}, "given": {"subjects": ["result"], "at_least": 75}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [7], "after": [13]}, "given": {"subjects": ["past-call", "result"], "at_least": 124}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [7], "after": [14]}, "given": {"subjects": ["past-call"], "at_least": 75}}'
    - '{"question": "passage-shown", "step": 1, "exchanges": {"before": [7], "after": [15]}, "given": {"subjects": ["past-call"], "at_least": 124}}'
    call.listed/unsupported/no-change-streamed:
    - '{"question": "called", "step": 4, "exchanges": {"asked": [16]}, "given": {"wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}, "path": "listed"}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [17]}}'
    - '{"question": "skipped", "step": 0, "exchanges": {}, "given": {"reason": "unprovable", "detail": "the model does not make two calls at once"}}'
    call.shapes/unsupported/no-change-streamed:
    - '{"question": "skipped", "step": 0, "exchanges": {}, "given": {"reason": "over-limit", "detail": "a request goes past limits.context_tokens"}}'
    - '{"question": "called", "step": 4, "exchanges": {"asked": [18]}, "given": {"wanted": {"nonces": {"ring_bell": ""}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["read", "write_file", "open_door"], "arguments": "{}", "lenient": true, "once": false}, "path": "listed", "shape": "no-arguments"}}'
    - '{"question": "taken", "step": 4, "exchanges": {"subject": [19]}}'
    - '{"question": "called", "step": 4, "exchanges": {"asked": [20]}, "given": {"wanted": {"nonces": {"mcp__Home-Office__openSafe_v2": "kx968363"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["read", "write_file", "mcp__Home-Office__openSafe"], "arguments": "{\"code\": \"kx968363\"}", "lenient": true, "once": false}, "path": "listed", "shape": "large-schema"}}'
    call.choice/unsupported/no-change-streamed:
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [21]}, "given": {"choice": "auto", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}}}'
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [22]}, "given": {"choice": "none", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}}}'
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [23]}, "given": {"choice": "required", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}}}'
    - '{"question": "choice-asked", "step": 4, "exchanges": {"asked": [24]}, "given": {"choice": "named", "wanted": {"nonces": {"open_vault": "kx980211"}, "earlier": null, "namespaced": false, "namespace": null, "is_search": false, "others": ["open_door", "read", "write_file"], "arguments": null, "lenient": true, "once": false}}}'
    call.replies/unsupported/no-change-streamed:
    - '{"question": "replied", "step": 2, "exchanges": {"replies": [0, 25]}}'
  exchanges:
    '5':
      attempt: 1
