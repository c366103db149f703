version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_150686","description":"Fill in a form.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Say it"},"note":{"type":"string","description":"Say it"},"pattern":{"type":"string","description":"Say it"},"type":{"type":"string","description":"Say it"},"description":{"type":"string","description":"Say it"},"title":{"type":"string","description":"Say it"}},"required":["path","pattern","type","description","title"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_3RLHlkzgjuDkYEYFxTVJnUt4W8478WCg","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_3RLHlkzgjuDkYEYFxTVJnUt4W8478WCg","object":"response","status":"in_progress"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_3RLHlkzgjuDkYEYFxTVJnUt4W8478WCg","object":"response","created_at":1798774709,"status":"completed","model":"smollm2","output":[],"usage":{"input_tokens":337,"output_tokens":16,"total_tokens":353,"input_tokens_details":{"cached_tokens":111}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_150686","description":"Fill in a form.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"note":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"pattern":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"type":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"description":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"title":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["path","pattern","type","description","title"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_ivrG1ge5Uo6QDWPsIUUETGU9OgB4sFMo","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_ivrG1ge5Uo6QDWPsIUUETGU9OgB4sFMo","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_EhpYCaFGt58xie8As9MuMMNnSIdJBcu6","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_EhpYCaFGt58xie8As9MuMMNnSIdJBcu6"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_EhpYCaFGt58xie8As9MuMMNnSIdJBcu6"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_EhpYCaFGt58xie8As9MuMMNnSIdJBcu6"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_EhpYCaFGt58xie8As9MuMMNnSIdJBcu6","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_ivrG1ge5Uo6QDWPsIUUETGU9OgB4sFMo","object":"response","created_at":1798774711,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_EhpYCaFGt58xie8As9MuMMNnSIdJBcu6","name":"read"}],"usage":{"input_tokens":625,"output_tokens":16,"total_tokens":641,"input_tokens_details":{"cached_tokens":125}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_407467","description":"Fill in a form.","parameters":{"type":"object","properties":{"default":{"type":"string","description":"Say it"},"format":{"type":"string","description":"Say it"},"dry-run":{"type":"string","description":"Say it"}},"required":["default","format","dry-run"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_2e0YlXWdXt4FprOKEwztAPqivdKBQhk7","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_2e0YlXWdXt4FprOKEwztAPqivdKBQhk7","object":"response","status":"in_progress"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_2e0YlXWdXt4FprOKEwztAPqivdKBQhk7","object":"response","created_at":1798774713,"status":"completed","model":"smollm2","output":[],"usage":{"input_tokens":287,"output_tokens":16,"total_tokens":303,"input_tokens_details":{"cached_tokens":111}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_407467","description":"Fill in a form.","parameters":{"type":"object","properties":{"default":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"format":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"dry-run":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["default","format","dry-run"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_v4EvCb2X9Tl3qqckXJOSQ8VG5Vputdot","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_v4EvCb2X9Tl3qqckXJOSQ8VG5Vputdot","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_e6Qzn5Od7k94ybhn7e2b4d5d9zONpxYx","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_e6Qzn5Od7k94ybhn7e2b4d5d9zONpxYx"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_e6Qzn5Od7k94ybhn7e2b4d5d9zONpxYx"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_e6Qzn5Od7k94ybhn7e2b4d5d9zONpxYx"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_e6Qzn5Od7k94ybhn7e2b4d5d9zONpxYx","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_v4EvCb2X9Tl3qqckXJOSQ8VG5Vputdot","object":"response","created_at":1798774714,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_e6Qzn5Od7k94ybhn7e2b4d5d9zONpxYx","name":"read"}],"usage":{"input_tokens":431,"output_tokens":16,"total_tokens":447,"input_tokens_details":{"cached_tokens":125}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_386516","description":"Fill in a form.","parameters":{"type":"object","properties":{"help":{"type":"string","description":"Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Say it"},"box":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"deep":{"type":"object","properties":{"a":{"type":"object","properties":{"b":{"type":"object","properties":{"c":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}}}}}}},"required":["help","box","deep"]},"strict":false},{"type":"function","name":"shape_enum_386516","description":"Fill in a form.","parameters":{"type":"object","properties":{"kind":{"type":"string","enum":["Say it","b"]}},"required":["kind"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_wkZ5tQ515YSNe4ITc3hiYIikEaBheu5Y","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_wkZ5tQ515YSNe4ITc3hiYIikEaBheu5Y","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_P0ZMc1pqbJb0cUOTlqpo8BDFJZMNQYdt","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_P0ZMc1pqbJb0cUOTlqpo8BDFJZMNQYdt"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_P0ZMc1pqbJb0cUOTlqpo8BDFJZMNQYdt"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_P0ZMc1pqbJb0cUOTlqpo8BDFJZMNQYdt"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_P0ZMc1pqbJb0cUOTlqpo8BDFJZMNQYdt","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_wkZ5tQ515YSNe4ITc3hiYIikEaBheu5Y","object":"response","created_at":1798774717,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_P0ZMc1pqbJb0cUOTlqpo8BDFJZMNQYdt","name":"read"}],"usage":{"input_tokens":609,"output_tokens":16,"total_tokens":625,"input_tokens_details":{"cached_tokens":111}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_386516","description":"Fill in a form.","parameters":{"type":"object","properties":{"help":{"type":"string","description":"Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Read this description. Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"box":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},"deep":{"type":"object","properties":{"a":{"type":"object","properties":{"b":{"type":"object","properties":{"c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}}}}}},"required":["help","box","deep"]},"strict":false},{"type":"function","name":"shape_enum_386516","description":"Fill in a form.","parameters":{"type":"object","properties":{"kind":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]}},"required":["kind"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_sAS2LtP4H6AZkVwfnbNdnYWVLm2UOOPX","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_sAS2LtP4H6AZkVwfnbNdnYWVLm2UOOPX","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_nCeUV98jczThVymg5ynVZPSHe65VUH92","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_nCeUV98jczThVymg5ynVZPSHe65VUH92"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_nCeUV98jczThVymg5ynVZPSHe65VUH92"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_nCeUV98jczThVymg5ynVZPSHe65VUH92"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_nCeUV98jczThVymg5ynVZPSHe65VUH92","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_sAS2LtP4H6AZkVwfnbNdnYWVLm2UOOPX","object":"response","created_at":1798774719,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_nCeUV98jczThVymg5ynVZPSHe65VUH92","name":"read"}],"usage":{"input_tokens":801,"output_tokens":16,"total_tokens":817,"input_tokens_details":{"cached_tokens":309}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_170288","description":"Fill in a form.","parameters":{"type":"object","properties":{"rows":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}},"tags":{"type":"array","items":{"type":"string","enum":["Say it","b"]}},"grid":{"type":"array","items":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}}},"required":["rows","tags","grid"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_G7Jefj4hMSdgP7nVjxnL4teHwSmwD0R6","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_G7Jefj4hMSdgP7nVjxnL4teHwSmwD0R6","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_s6HKY7X2z6lcRG4JKU8RgBArVmbhkOZT","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_s6HKY7X2z6lcRG4JKU8RgBArVmbhkOZT"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_s6HKY7X2z6lcRG4JKU8RgBArVmbhkOZT"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_s6HKY7X2z6lcRG4JKU8RgBArVmbhkOZT"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_s6HKY7X2z6lcRG4JKU8RgBArVmbhkOZT","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_G7Jefj4hMSdgP7nVjxnL4teHwSmwD0R6","object":"response","created_at":1798774721,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_s6HKY7X2z6lcRG4JKU8RgBArVmbhkOZT","name":"read"}],"usage":{"input_tokens":354,"output_tokens":16,"total_tokens":370,"input_tokens_details":{"cached_tokens":111}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_170288","description":"Fill in a form.","parameters":{"type":"object","properties":{"rows":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}},"tags":{"type":"array","items":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]}},"grid":{"type":"array","items":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}},"required":["rows","tags","grid"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_BCmP4OQiCBVU19PfkyM9QC5pq3m1LWjE","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_BCmP4OQiCBVU19PfkyM9QC5pq3m1LWjE","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_gnKumB0v1zmNNxidYGpMlnA6tBPaS4DV","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_gnKumB0v1zmNNxidYGpMlnA6tBPaS4DV"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_gnKumB0v1zmNNxidYGpMlnA6tBPaS4DV"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_gnKumB0v1zmNNxidYGpMlnA6tBPaS4DV"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_gnKumB0v1zmNNxidYGpMlnA6tBPaS4DV","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_BCmP4OQiCBVU19PfkyM9QC5pq3m1LWjE","object":"response","created_at":1798774723,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_gnKumB0v1zmNNxidYGpMlnA6tBPaS4DV","name":"read"}],"usage":{"input_tokens":498,"output_tokens":16,"total_tokens":514,"input_tokens_details":{"cached_tokens":146}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_260160","description":"Fill in a form.","parameters":{"type":"object","properties":{"first":{"anyOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"integer"},{"type":"string"}]},"last":{"anyOf":[{"type":"integer"},{"type":"string"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}]}},"required":["first","last"]},"strict":false},{"type":"function","name":"shape_enum_260160","description":"Fill in a form.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["0","1","2","3","4","5","6","7","8","9","10","11","12","13","14","15","16","17","18","19","20","21","22","23","24","25","26","27","28","29","30","31","32","33","34","35","36","37","38","39","Say it"]},"mode":{"type":"object","properties":{"v":{"type":"string","enum":["Say it","b"]}}}},"required":["code","mode"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_tA8uMV2VDsuvVlKl6DP1U8roD9PA7KTX","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_tA8uMV2VDsuvVlKl6DP1U8roD9PA7KTX","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_qZgGydE9h8g2SMd7Ye2Rusm4c4AMM4ur","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_qZgGydE9h8g2SMd7Ye2Rusm4c4AMM4ur"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_qZgGydE9h8g2SMd7Ye2Rusm4c4AMM4ur"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_qZgGydE9h8g2SMd7Ye2Rusm4c4AMM4ur"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_qZgGydE9h8g2SMd7Ye2Rusm4c4AMM4ur","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_tA8uMV2VDsuvVlKl6DP1U8roD9PA7KTX","object":"response","created_at":1798774726,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_qZgGydE9h8g2SMd7Ye2Rusm4c4AMM4ur","name":"read"}],"usage":{"input_tokens":587,"output_tokens":16,"total_tokens":603,"input_tokens_details":{"cached_tokens":111}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_260160","description":"Fill in a form.","parameters":{"type":"object","properties":{"first":{"anyOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"integer"},{"type":"string"}]},"last":{"anyOf":[{"type":"integer"},{"type":"string"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}]}},"required":["first","last"]},"strict":false},{"type":"function","name":"shape_enum_260160","description":"Fill in a form.","parameters":{"type":"object","properties":{"code":{"type":"string","enum":["0","1","2","3","4","5","6","7","8","9","10","11","12","13","14","15","16","17","18","19","20","21","22","23","24","25","26","27","28","29","30","31","32","33","34","35","36","37","38","39","Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"]},"mode":{"type":"object","properties":{"v":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]}}}},"required":["code","mode"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_Sex4imG8kupFpEGhaIGiu1c2FMlHK7ue","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_Sex4imG8kupFpEGhaIGiu1c2FMlHK7ue","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_p6B9HEmVgt8r8sRHlIpKx5YK8rTb5idI","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_p6B9HEmVgt8r8sRHlIpKx5YK8rTb5idI"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_p6B9HEmVgt8r8sRHlIpKx5YK8rTb5idI"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_p6B9HEmVgt8r8sRHlIpKx5YK8rTb5idI"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_p6B9HEmVgt8r8sRHlIpKx5YK8rTb5idI","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_Sex4imG8kupFpEGhaIGiu1c2FMlHK7ue","object":"response","created_at":1798774730,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_p6B9HEmVgt8r8sRHlIpKx5YK8rTb5idI","name":"read"}],"usage":{"input_tokens":779,"output_tokens":16,"total_tokens":795,"input_tokens_details":{"cached_tokens":142}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_755304","description":"Fill in a form.","parameters":{"type":"object","properties":{"either":{"oneOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]},"inner":{"type":"object","properties":{"v":{"anyOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]}}},"f0":{"type":"string"},"f1":{"type":"string"},"f2":{"type":"string"},"f3":{"type":"string"},"f4":{"type":"string"},"f5":{"type":"string"},"zone":{"type":"string","description":"Say it"}},"required":["either","inner","zone"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_7MFDhx5WW4me5iydP3W3vXXUNdU2DfRF","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_7MFDhx5WW4me5iydP3W3vXXUNdU2DfRF","object":"response","status":"in_progress"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_7MFDhx5WW4me5iydP3W3vXXUNdU2DfRF","object":"response","created_at":1798774732,"status":"completed","model":"smollm2","output":[],"usage":{"input_tokens":422,"output_tokens":16,"total_tokens":438,"input_tokens_details":{"cached_tokens":111}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_755304","description":"Fill in a form.","parameters":{"type":"object","properties":{"either":{"oneOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"string"}]},"inner":{"type":"object","properties":{"v":{"anyOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"string"}]}}},"f0":{"type":"string"},"f1":{"type":"string"},"f2":{"type":"string"},"f3":{"type":"string"},"f4":{"type":"string"},"f5":{"type":"string"},"zone":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["either","inner","zone"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_6gWfnBZ17Uz1eKRerbE46s5zSqFdBVqv","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_6gWfnBZ17Uz1eKRerbE46s5zSqFdBVqv","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_8sf79wmtng6E3axht7Hofo6GXvfqWUeS","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_8sf79wmtng6E3axht7Hofo6GXvfqWUeS"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_8sf79wmtng6E3axht7Hofo6GXvfqWUeS"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_8sf79wmtng6E3axht7Hofo6GXvfqWUeS"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_8sf79wmtng6E3axht7Hofo6GXvfqWUeS","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_6gWfnBZ17Uz1eKRerbE46s5zSqFdBVqv","object":"response","created_at":1798774734,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_8sf79wmtng6E3axht7Hofo6GXvfqWUeS","name":"read"}],"usage":{"input_tokens":566,"output_tokens":16,"total_tokens":582,"input_tokens_details":{"cached_tokens":148}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_196490","description":"Fill in a form.","parameters":{"type":"object","properties":{"base":{"type":"object","allOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"object","properties":{"u":{"type":"string"}}}]},"mixin":{"type":"object","allOf":[{"type":"object","properties":{"u":{"type":"string"}}},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}]},"labels":{"type":"object","additionalProperties":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}},"required":["base","mixin","labels"]},"strict":false},{"type":"function","name":"shape_enum_196490","description":"Fill in a form.","parameters":{"type":"object","properties":{"fixed":{"type":"string","const":"Say it"}},"required":["fixed"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_6aBcyCbgWIKwTFwNaUF35HgreKnQ2b5J","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_6aBcyCbgWIKwTFwNaUF35HgreKnQ2b5J","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_2uyoIiMNt25GvYsKyt8TGaZk8SLEpEPJ","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_2uyoIiMNt25GvYsKyt8TGaZk8SLEpEPJ"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_2uyoIiMNt25GvYsKyt8TGaZk8SLEpEPJ"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_2uyoIiMNt25GvYsKyt8TGaZk8SLEpEPJ"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_2uyoIiMNt25GvYsKyt8TGaZk8SLEpEPJ","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_6aBcyCbgWIKwTFwNaUF35HgreKnQ2b5J","object":"response","created_at":1798774737,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_2uyoIiMNt25GvYsKyt8TGaZk8SLEpEPJ","name":"read"}],"usage":{"input_tokens":472,"output_tokens":16,"total_tokens":488,"input_tokens_details":{"cached_tokens":111}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_196490","description":"Fill in a form.","parameters":{"type":"object","properties":{"base":{"type":"object","allOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"object","properties":{"u":{"type":"string"}}}]},"mixin":{"type":"object","allOf":[{"type":"object","properties":{"u":{"type":"string"}}},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}]},"labels":{"type":"object","additionalProperties":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}},"required":["base","mixin","labels"]},"strict":false},{"type":"function","name":"shape_enum_196490","description":"Fill in a form.","parameters":{"type":"object","properties":{"fixed":{"type":"string","const":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["fixed"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_4qA0ckvIHoh4XPzQdt5JoKNnb7fjd8xn","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_4qA0ckvIHoh4XPzQdt5JoKNnb7fjd8xn","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_BTBCK9MiCnFgYdR6JCDkicpPwGMSRvgj","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_BTBCK9MiCnFgYdR6JCDkicpPwGMSRvgj"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_BTBCK9MiCnFgYdR6JCDkicpPwGMSRvgj"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_BTBCK9MiCnFgYdR6JCDkicpPwGMSRvgj"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_BTBCK9MiCnFgYdR6JCDkicpPwGMSRvgj","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_4qA0ckvIHoh4XPzQdt5JoKNnb7fjd8xn","object":"response","created_at":1798774739,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_BTBCK9MiCnFgYdR6JCDkicpPwGMSRvgj","name":"read"}],"usage":{"input_tokens":664,"output_tokens":16,"total_tokens":680,"input_tokens_details":{"cached_tokens":148}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_a_959915","description":"Fill in a form.","parameters":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}},"strict":false},{"type":"function","name":"shape_ref_959915","description":"Fill in a form.","parameters":{"type":"object","properties":{"p0":{"$ref":"#/$defs/P"},"p1":{"$ref":"#/$defs/P"},"p2":{"$ref":"#/$defs/P"},"p3":{"$ref":"#/$defs/P"}},"required":["p0","p1","p2","p3"],"$defs":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}},"strict":false},{"type":"function","name":"shape_z_959915","description":"Fill in a form.","parameters":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_kqDMFI0I7DR61gQB4ix6clCvsLQpQzpn","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_kqDMFI0I7DR61gQB4ix6clCvsLQpQzpn","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_BHCzKkunO9bp1t70gU8zgxAeWxpaxgJ4","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_BHCzKkunO9bp1t70gU8zgxAeWxpaxgJ4"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_BHCzKkunO9bp1t70gU8zgxAeWxpaxgJ4"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_BHCzKkunO9bp1t70gU8zgxAeWxpaxgJ4"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_BHCzKkunO9bp1t70gU8zgxAeWxpaxgJ4","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_kqDMFI0I7DR61gQB4ix6clCvsLQpQzpn","object":"response","created_at":1798774742,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_BHCzKkunO9bp1t70gU8zgxAeWxpaxgJ4","name":"read"}],"usage":{"input_tokens":720,"output_tokens":16,"total_tokens":736,"input_tokens_details":{"cached_tokens":83}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_a_959915","description":"Fill in a form.","parameters":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}},"strict":false},{"type":"function","name":"shape_ref_959915","description":"Fill in a form.","parameters":{"type":"object","properties":{"p0":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p1":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p2":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p3":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"}},"required":["p0","p1","p2","p3"],"$defs":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}},"strict":false},{"type":"function","name":"shape_z_959915","description":"Fill in a form.","parameters":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_aGUeTWILNRslhTv9bqLl8zZEb7h4FKBS","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_aGUeTWILNRslhTv9bqLl8zZEb7h4FKBS","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_H2oxdVbLTJtt1p21le4VLp7HaNQ8uMSU","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_H2oxdVbLTJtt1p21le4VLp7HaNQ8uMSU"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_H2oxdVbLTJtt1p21le4VLp7HaNQ8uMSU"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_H2oxdVbLTJtt1p21le4VLp7HaNQ8uMSU"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_H2oxdVbLTJtt1p21le4VLp7HaNQ8uMSU","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_aGUeTWILNRslhTv9bqLl8zZEb7h4FKBS","object":"response","created_at":1798774746,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_H2oxdVbLTJtt1p21le4VLp7HaNQ8uMSU","name":"read"}],"usage":{"input_tokens":1080,"output_tokens":16,"total_tokens":1096,"input_tokens_details":{"cached_tokens":256}}}}


        '
metadata:
  observations:
    deliver.features/unsupported/change-schema-streamed:
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [0], "after": [1]}, "given": {"features": ["property"], "path": "changed", "at_least": 273}}'
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [2], "after": [3]}, "given": {"features": ["property"], "path": "changed", "at_least": 124}}'
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [4], "after": [5]}, "given": {"features": ["enum", "nested", "property"], "path": "changed", "at_least": 174}}'
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [6], "after": [7]}, "given": {"features": ["items"], "path": "changed", "at_least": 124}}'
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [8], "after": [9]}, "given": {"features": ["enum", "union"], "path": "changed", "at_least": 174}}'
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [10], "after": [11]}, "given": {"features": ["property", "union"], "path": "changed", "at_least": 124}}'
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [12], "after": [13]}, "given": {"features": ["all-of", "const", "map"], "path": "changed", "at_least": 174}}'
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [14], "after": [15]}, "given": {"features": ["ref"], "path": "changed", "at_least": 216}}'
  exchanges: {}
