version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_793331","description":"Fill in a form.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Say it"},"note":{"type":"string","description":"Say it"},"pattern":{"type":"string","description":"Say it"},"type":{"type":"string","description":"Say it"},"description":{"type":"string","description":"Say it"}},"required":["path","pattern","type","description"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_47skYwe4puOx6AM8r3zkJagvsiteG4cb","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_47skYwe4puOx6AM8r3zkJagvsiteG4cb","object":"response","status":"in_progress"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_47skYwe4puOx6AM8r3zkJagvsiteG4cb","object":"response","created_at":1798280958,"status":"completed","model":"smollm2","output":[],"usage":{"input_tokens":318,"output_tokens":16,"total_tokens":334,"input_tokens_details":{"cached_tokens":111}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_793331","description":"Fill in a form.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"note":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"pattern":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"type":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"description":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["path","pattern","type","description"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_rwSpe35pdWr4qRs0C2vRT0ppYTqmNILN","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_rwSpe35pdWr4qRs0C2vRT0ppYTqmNILN","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_wKSz9KqQcUyVgf9RgUsQRWEujxlA3g5E","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_wKSz9KqQcUyVgf9RgUsQRWEujxlA3g5E"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_wKSz9KqQcUyVgf9RgUsQRWEujxlA3g5E"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_wKSz9KqQcUyVgf9RgUsQRWEujxlA3g5E"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_wKSz9KqQcUyVgf9RgUsQRWEujxlA3g5E","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_rwSpe35pdWr4qRs0C2vRT0ppYTqmNILN","object":"response","created_at":1798280967,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_wKSz9KqQcUyVgf9RgUsQRWEujxlA3g5E","name":"read"}],"usage":{"input_tokens":558,"output_tokens":16,"total_tokens":574,"input_tokens_details":{"cached_tokens":125}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_900695","description":"Fill in a form.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Say it"},"default":{"type":"string","description":"Say it"},"format":{"type":"string","description":"Say it"},"dry-run":{"type":"string","description":"Say it"},"box":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"deep":{"type":"object","properties":{"a":{"type":"object","properties":{"b":{"type":"object","properties":{"c":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}}}}}}},"required":["title","default","format","dry-run","box","deep"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_kKzK7cEtYgX1XyJuhMznbLODwrbgyKdl","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_kKzK7cEtYgX1XyJuhMznbLODwrbgyKdl","object":"response","status":"in_progress"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_kKzK7cEtYgX1XyJuhMznbLODwrbgyKdl","object":"response","created_at":1798280975,"status":"completed","model":"smollm2","output":[],"usage":{"input_tokens":411,"output_tokens":16,"total_tokens":427,"input_tokens_details":{"cached_tokens":111}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_900695","description":"Fill in a form.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"default":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"format":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"dry-run":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"},"box":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},"deep":{"type":"object","properties":{"a":{"type":"object","properties":{"b":{"type":"object","properties":{"c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}}}}}},"required":["title","default","format","dry-run","box","deep"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_a8i1qvvU63IbIRMvn6Ks0yBOSGDVIztS","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_a8i1qvvU63IbIRMvn6Ks0yBOSGDVIztS","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_d535aIHBpTnKXaURb5dqmWEHlLHINuRd","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_d535aIHBpTnKXaURb5dqmWEHlLHINuRd"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_d535aIHBpTnKXaURb5dqmWEHlLHINuRd"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_d535aIHBpTnKXaURb5dqmWEHlLHINuRd"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_d535aIHBpTnKXaURb5dqmWEHlLHINuRd","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_a8i1qvvU63IbIRMvn6Ks0yBOSGDVIztS","object":"response","created_at":1798280993,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_d535aIHBpTnKXaURb5dqmWEHlLHINuRd","name":"read"}],"usage":{"input_tokens":699,"output_tokens":16,"total_tokens":715,"input_tokens_details":{"cached_tokens":125}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_325973","description":"Fill in a form.","parameters":{"type":"object","properties":{"rows":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}},"tags":{"type":"array","items":{"type":"string","enum":["Say it","b"]}},"grid":{"type":"array","items":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}}}},"required":["rows","tags","grid"]},"strict":false},{"type":"function","name":"shape_enum_325973","description":"Fill in a form.","parameters":{"type":"object","properties":{"kind":{"type":"string","enum":["Say it","b"]},"code":{"type":"string","enum":["0","1","2","3","4","5","6","7","8","9","10","11","12","13","14","15","16","17","18","19","20","21","22","23","24","25","26","27","28","29","30","31","32","33","34","35","36","37","38","39","Say it"]},"mode":{"type":"object","properties":{"v":{"type":"string","enum":["Say it","b"]}}}},"required":["kind","code","mode"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_Us8OgaqLLZ8Y2j00ROspHk1Efgy6BkM2","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_Us8OgaqLLZ8Y2j00ROspHk1Efgy6BkM2","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_flHeppZjkylcbuRDJagOAjfY4pblBtbh","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_flHeppZjkylcbuRDJagOAjfY4pblBtbh"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_flHeppZjkylcbuRDJagOAjfY4pblBtbh"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_flHeppZjkylcbuRDJagOAjfY4pblBtbh"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_flHeppZjkylcbuRDJagOAjfY4pblBtbh","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_Us8OgaqLLZ8Y2j00ROspHk1Efgy6BkM2","object":"response","created_at":1798281004,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_flHeppZjkylcbuRDJagOAjfY4pblBtbh","name":"read"}],"usage":{"input_tokens":635,"output_tokens":16,"total_tokens":651,"input_tokens_details":{"cached_tokens":111}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_325973","description":"Fill in a form.","parameters":{"type":"object","properties":{"rows":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}},"tags":{"type":"array","items":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]}},"grid":{"type":"array","items":{"type":"array","items":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}}},"required":["rows","tags","grid"]},"strict":false},{"type":"function","name":"shape_enum_325973","description":"Fill in a form.","parameters":{"type":"object","properties":{"kind":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]},"code":{"type":"string","enum":["0","1","2","3","4","5","6","7","8","9","10","11","12","13","14","15","16","17","18","19","20","21","22","23","24","25","26","27","28","29","30","31","32","33","34","35","36","37","38","39","Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"]},"mode":{"type":"object","properties":{"v":{"type":"string","enum":["Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it","b"]}}}},"required":["kind","code","mode"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_0woTneTkDJRmO9Hig1jbs8vX1LjN1dU5","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_0woTneTkDJRmO9Hig1jbs8vX1LjN1dU5","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_b5WjwbWUCONfoU9IgA3FN9z3Tj2mQyhm","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_b5WjwbWUCONfoU9IgA3FN9z3Tj2mQyhm"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_b5WjwbWUCONfoU9IgA3FN9z3Tj2mQyhm"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_b5WjwbWUCONfoU9IgA3FN9z3Tj2mQyhm"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_b5WjwbWUCONfoU9IgA3FN9z3Tj2mQyhm","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_0woTneTkDJRmO9Hig1jbs8vX1LjN1dU5","object":"response","created_at":1798281020,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_b5WjwbWUCONfoU9IgA3FN9z3Tj2mQyhm","name":"read"}],"usage":{"input_tokens":923,"output_tokens":16,"total_tokens":939,"input_tokens_details":{"cached_tokens":146}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_442997","description":"Fill in a form.","parameters":{"type":"object","properties":{"first":{"anyOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"integer"},{"type":"string"}]},"last":{"anyOf":[{"type":"integer"},{"type":"string"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}}]},"either":{"oneOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]},"inner":{"type":"object","properties":{"v":{"anyOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},{"type":"string"}]}}},"f0":{"type":"string"},"f1":{"type":"string"},"f2":{"type":"string"},"f3":{"type":"string"},"f4":{"type":"string"},"f5":{"type":"string"},"zone":{"type":"string","description":"Say it"}},"required":["first","last","either","inner","zone"]},"strict":false},{"type":"function","name":"shape_enum_442997","description":"Fill in a form.","parameters":{"type":"object","properties":{"fixed":{"type":"string","const":"Say it"}},"required":["fixed"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_MxQofWxkMfO9RE0AZRNHlZAPKC2yFXE9","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_MxQofWxkMfO9RE0AZRNHlZAPKC2yFXE9","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_WnCUHmM6pjWV2A5W45lvjtLhj1SIzrKm","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_WnCUHmM6pjWV2A5W45lvjtLhj1SIzrKm"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_WnCUHmM6pjWV2A5W45lvjtLhj1SIzrKm"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_WnCUHmM6pjWV2A5W45lvjtLhj1SIzrKm"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_WnCUHmM6pjWV2A5W45lvjtLhj1SIzrKm","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_MxQofWxkMfO9RE0AZRNHlZAPKC2yFXE9","object":"response","created_at":1798281030,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_WnCUHmM6pjWV2A5W45lvjtLhj1SIzrKm","name":"read"}],"usage":{"input_tokens":596,"output_tokens":16,"total_tokens":612,"input_tokens_details":{"cached_tokens":111}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_442997","description":"Fill in a form.","parameters":{"type":"object","properties":{"first":{"anyOf":[{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"integer"},{"type":"string"}]},"last":{"anyOf":[{"type":"integer"},{"type":"string"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}]},"either":{"oneOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"string"}]},"inner":{"type":"object","properties":{"v":{"anyOf":[{"type":"integer"},{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}},{"type":"string"}]}}},"f0":{"type":"string"},"f1":{"type":"string"},"f2":{"type":"string"},"f3":{"type":"string"},"f4":{"type":"string"},"f5":{"type":"string"},"zone":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["first","last","either","inner","zone"]},"strict":false},{"type":"function","name":"shape_enum_442997","description":"Fill in a form.","parameters":{"type":"object","properties":{"fixed":{"type":"string","const":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}},"required":["fixed"]},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_t2kv9iCcoC2ewd2o3gMTn1uORnRiGlct","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_t2kv9iCcoC2ewd2o3gMTn1uORnRiGlct","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_cW14leaqk6XXiAfIWMw9DcnlPfwfUobq","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_cW14leaqk6XXiAfIWMw9DcnlPfwfUobq"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_cW14leaqk6XXiAfIWMw9DcnlPfwfUobq"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_cW14leaqk6XXiAfIWMw9DcnlPfwfUobq"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_cW14leaqk6XXiAfIWMw9DcnlPfwfUobq","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_t2kv9iCcoC2ewd2o3gMTn1uORnRiGlct","object":"response","created_at":1798281045,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_cW14leaqk6XXiAfIWMw9DcnlPfwfUobq","name":"read"}],"usage":{"input_tokens":884,"output_tokens":16,"total_tokens":900,"input_tokens_details":{"cached_tokens":142}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_a_775993","description":"Fill in a form.","parameters":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}},"strict":false},{"type":"function","name":"shape_ref_775993","description":"Fill in a form.","parameters":{"type":"object","properties":{"p0":{"$ref":"#/$defs/P"},"p1":{"$ref":"#/$defs/P"},"p2":{"$ref":"#/$defs/P"},"p3":{"$ref":"#/$defs/P"}},"required":["p0","p1","p2","p3"],"$defs":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}},"strict":false},{"type":"function","name":"shape_z_775993","description":"Fill in a form.","parameters":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_bZ9OAQm5MHzxqG308y2lYrRBanl2kJSL","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_bZ9OAQm5MHzxqG308y2lYrRBanl2kJSL","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_q75GuJLHG56FsdPxRKw67WaZHdpxOE0j","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_q75GuJLHG56FsdPxRKw67WaZHdpxOE0j"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_q75GuJLHG56FsdPxRKw67WaZHdpxOE0j"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_q75GuJLHG56FsdPxRKw67WaZHdpxOE0j"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_q75GuJLHG56FsdPxRKw67WaZHdpxOE0j","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_bZ9OAQm5MHzxqG308y2lYrRBanl2kJSL","object":"response","created_at":1798281054,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_q75GuJLHG56FsdPxRKw67WaZHdpxOE0j","name":"read"}],"usage":{"input_tokens":720,"output_tokens":16,"total_tokens":736,"input_tokens_details":{"cached_tokens":83}}}}


        '
- request:
    method: POST
    uri: http://127.0.0.1:18702/v1/responses
    body: '{"model":"smollm2","max_output_tokens":16,"instructions":"You are a test agent.","tools":[{"type":"function","name":"read","description":"Read a file.","parameters":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"strict":false},{"type":"function","name":"shape_a_775993","description":"Fill in a form.","parameters":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}},"strict":false},{"type":"function","name":"shape_ref_775993","description":"Fill in a form.","parameters":{"type":"object","properties":{"p0":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p1":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p2":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"},"p3":{"$ref":"#/$defs/Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c"}},"required":["p0","p1","p2","p3"],"$defs":{"P":{"type":"object","properties":{"v":{"type":"string","description":"Say it"}}},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"object","properties":{"v":{"type":"string","description":"Say note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note note it"}}}}},"strict":false},{"type":"function","name":"shape_z_775993","description":"Fill in a form.","parameters":{"type":"object","properties":{"p":{"$ref":"#/$defs/P"}},"$defs":{"P":{"type":"string"},"Place-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c-a-b-c":{"type":"string"}}},"strict":false}],"input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 1."}]},{"type":"function_call","call_id":"call00001","name":"read","arguments":"{\"path\":\"text\"}"},{"type":"function_call_output","call_id":"call00001","output":"done"},{"type":"message","role":"assistant","content":"OK."},{"type":"message","role":"user","content":[{"type":"input_text","text":"Turn 2."}]}],"store":false,"stream":true}'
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

        data: {"type":"response.created","response":{"id":"resp_ZIy6aLSEQte2Rhs5tVjNj4AliljuPEcs","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_ZIy6aLSEQte2Rhs5tVjNj4AliljuPEcs","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_ASgS9UtyNr3vMRvYP3NKltesTCPH1BDI","name":"read","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_ASgS9UtyNr3vMRvYP3NKltesTCPH1BDI"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_ASgS9UtyNr3vMRvYP3NKltesTCPH1BDI"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_ASgS9UtyNr3vMRvYP3NKltesTCPH1BDI"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_ASgS9UtyNr3vMRvYP3NKltesTCPH1BDI","name":"read"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_ZIy6aLSEQte2Rhs5tVjNj4AliljuPEcs","object":"response","created_at":1798281070,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"path","call_id":"fc_ASgS9UtyNr3vMRvYP3NKltesTCPH1BDI","name":"read"}],"usage":{"input_tokens":1080,"output_tokens":16,"total_tokens":1096,"input_tokens_details":{"cached_tokens":256}}}}


        '
metadata:
  observations:
    deliver.features/unsupported/change-schema-streamed:
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [0], "after": [1]}, "given": {"at_least": 224, "features": ["property"], "path": "changed"}}'
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [2], "after": [3]}, "given": {"at_least": 273, "features": ["nested", "property"], "path": "changed"}}'
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [4], "after": [5]}, "given": {"at_least": 273, "features": ["enum", "items"], "path": "changed"}}'
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [6], "after": [7]}, "given": {"at_least": 273, "features": ["enum", "property", "union"], "path": "changed"}}'
    - '{"question": "feature-shown", "step": 3, "exchanges": {"before": [8], "after": [9]}, "given": {"at_least": 216, "features": ["ref"], "path": "changed"}}'
  exchanges: {}
