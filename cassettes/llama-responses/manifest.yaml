version: 3
recorded_at: '2027-01-01T03:36:49Z'
source: endpoint
route:
  dialect: openai-responses
  base_url: http://127.0.0.1:18702/v1
  model: smollm2
  tool_update: unsupported
  prompt_update: false
  inline_tools: false
  extra_body: {}
  output_cap:
    max_output_tokens: 16
  trace: false
  limits:
    context_tokens: 1200
    output_tokens: 100
    tools: 5
methods:
- baseline
- accept
- deliver.calibrate
- deliver
- deliver.features.listed
- deliver.features
- deliver.conversation
- deliver.spellings
- deliver.image
- deliver.stored
- deliver.gone
- deliver.position
- trace
- trace.features.listed
- trace.features
- trace.conversation
- trace.spellings
- trace.image
- call.listed
- call
- call.shapes
- call.choice
- accept.search
- deliver.search
- deliver.features.search
- trace.search
- trace.features.search
- call.search
- accept.request
- deliver.request
- trace.request
- accept.tools
- accept.forms
- call.replies
- deliver.always
- accept.always
scenarios:
- name: no-change
  cassette: no-change.3a0a01f3.yaml
  probes: baseline/unsupported deliver.calibrate/unsupported deliver.features.listed/unsupported deliver.conversation/unsupported deliver.spellings/unsupported deliver.image/unsupported deliver.stored/unsupported call.listed/unsupported call.shapes/unsupported call.choice/unsupported accept.forms/unsupported call.replies/unsupported
  content: '{"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"steps":["turn",{"call":"read"},"turn"]}'
- name: no-change-streamed
  cassette: no-change-streamed.d597b13c.yaml
  probes: baseline/unsupported deliver.calibrate/unsupported deliver.conversation/unsupported call.listed/unsupported call.shapes/unsupported call.choice/unsupported call.replies/unsupported
  content: '{"stream":true,"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"steps":["turn",{"call":"read"},"turn"]}'
- name: add-after-tool-result-streamed
  cassette: add-after-tool-result-streamed.31cc61ab.yaml
  probes: accept/unsupported deliver/unsupported
  content: '{"stream":true,"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"steps":["turn",{"add":{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}}},{"call":"read"},"turn"]}'
- name: add-one
  cassette: add-one.f5780ced.yaml
  probes: accept/unsupported deliver/unsupported call/unsupported deliver.always/unsupported accept.always/unsupported
  content: '{"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"steps":["turn",{"add":{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}}},"turn"]}'
- name: add-one-streamed
  cassette: add-one-streamed.dec8190f.yaml
  probes: accept/unsupported deliver/unsupported
  content: '{"stream":true,"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"steps":["turn",{"add":{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}}},"turn"]}'
- name: change-added-tool
  cassette: change-added-tool.cfbe15fa.yaml
  probes: accept/unsupported deliver/unsupported
  content: '{"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"steps":["turn",{"add":{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}}},"turn",{"change":{"name":"grep","description":"Find."}},"turn",{"add":{"name":"bash","description":"Run a shell command.","input_schema":{"type":"object","properties":{"command":{"type":"string"}},"required":["command"]}}},"turn"]}'
- name: change-one-thing
  cassette: change-one-thing.7f4ca1a6.yaml
  probes: accept/unsupported deliver/unsupported
  content: '{"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"write_file","description":"Create a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}},{"name":"sql","description":"Run a query.","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]}},{"name":"sort","description":"Sort rows.","input_schema":{"type":"object","properties":{"order":{"type":"string","enum":["up","down"]}},"required":["order"]}},{"name":"wait","description":"Wait a while.","input_schema":{"type":"object","properties":{"ms":{"type":"integer","maximum":50}},"required":["ms"]}},{"name":"say","description":"Speak up.","input_schema":{"type":"object","properties":{"text":{"type":"string","description":"A line."}},"required":["text"]}}],"steps":["turn",{"change":{"name":"read","input_schema":{"type":"object","properties":{"path":{"type":"string"},"note":{"type":"string"}},"required":["path"]}}},{"change":{"name":"write_file","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}},{"change":{"name":"grep","input_schema":{"type":"object","properties":{"pattern":{"type":"integer"}},"required":["pattern"]}}},{"change":{"name":"sql","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query","rows"]}}},{"change":{"name":"sort","input_schema":{"type":"object","properties":{"order":{"type":"string","enum":["up","down","other"]}},"required":["order"]}}},{"change":{"name":"wait","input_schema":{"type":"object","properties":{"ms":{"type":"integer","maximum":100}},"required":["ms"]}}},{"change":{"name":"say","input_schema":{"type":"object","properties":{"text":{"type":"string","description":"A line. Revised."}},"required":["text"]}}},"turn"]}'
- name: change-schema
  cassette: change-schema.11f36ecf.yaml
  probes: accept/unsupported deliver/unsupported deliver.gone/unsupported call/unsupported
  content: '{"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}}],"steps":["turn",{"change":{"name":"grep","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]}}},"turn"]}'
- name: empty-then-add
  cassette: empty-then-add.22702ebc.yaml
  probes: accept/unsupported deliver/unsupported
  content: '{"tools":[],"steps":["turn",{"add":{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}},"turn",{"add":{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}}},"turn"]}'
- name: long-history
  cassette: long-history.c27ad7d9.yaml
  probes: accept/unsupported deliver/unsupported
  content: '{"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}}],"steps":[{"history":100},{"add":{"name":"bash","description":"Run a shell command.","input_schema":{"type":"object","properties":{"command":{"type":"string"}},"required":["command"]}}},{"remove":"grep"},"turn"]}'
- name: long-name
  cassette: long-name.268eaca2.yaml
  probes: accept/unsupported deliver/unsupported call/unsupported
  content: '{"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"steps":["turn",{"add":{"name":"mcp__workspace__list_shared_documents_list_shared_documents_lisx","description":"List shared documents.","input_schema":{"type":"object","properties":{"folder":{"type":"string"}},"required":["folder"]}}},"turn",{"call":"mcp__workspace__list_shared_documents_list_shared_documents_lisx"}]}'
- name: profile-70-tools
  cassette: profile-70-tools.d9bd9900.yaml
  probes: accept/unsupported deliver/unsupported
  content: '{"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}}],"steps":["turn",{"profile":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"mcp__crm_01","description":"Action 1.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_02","description":"Action 2.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_03","description":"Action 3.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_04","description":"Action 4.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_05","description":"Action 5.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_06","description":"Action 6.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_07","description":"Action 7.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_08","description":"Action 8.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_09","description":"Action 9.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_10","description":"Action 10.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_11","description":"Action 11.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_12","description":"Action 12.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_13","description":"Action 13.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_14","description":"Action 14.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_15","description":"Action 15.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_16","description":"Action 16.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_17","description":"Action 17.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_18","description":"Action 18.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_19","description":"Action 19.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_20","description":"Action 20.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_21","description":"Action 21.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_22","description":"Action 22.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_23","description":"Action 23.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_24","description":"Action 24.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_25","description":"Action 25.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_26","description":"Action 26.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_27","description":"Action 27.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_28","description":"Action 28.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_29","description":"Action 29.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_30","description":"Action 30.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_31","description":"Action 31.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_32","description":"Action 32.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_33","description":"Action 33.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_34","description":"Action 34.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_35","description":"Action 35.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_36","description":"Action 36.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_37","description":"Action 37.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_38","description":"Action 38.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_39","description":"Action 39.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_40","description":"Action 40.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_41","description":"Action 41.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_42","description":"Action 42.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_43","description":"Action 43.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_44","description":"Action 44.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_45","description":"Action 45.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_46","description":"Action 46.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_47","description":"Action 47.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_48","description":"Action 48.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_49","description":"Action 49.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_50","description":"Action 50.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_51","description":"Action 51.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_52","description":"Action 52.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_53","description":"Action 53.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_54","description":"Action 54.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_55","description":"Action 55.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_56","description":"Action 56.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_57","description":"Action 57.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_58","description":"Action 58.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_59","description":"Action 59.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_60","description":"Action 60.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_61","description":"Action 61.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_62","description":"Action 62.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_63","description":"Action 63.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_64","description":"Action 64.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_65","description":"Action 65.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_66","description":"Action 66.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_67","description":"Action 67.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_68","description":"Action 68.","input_schema":{"type":"object","properties":{}}},{"name":"mcp__crm_69","description":"Action 69.","input_schema":{"type":"object","properties":{}}}]},"turn"]}'
- name: readd
  cassette: readd.5c233c69.yaml
  probes: accept/unsupported deliver/unsupported
  content: '{"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}}],"steps":["turn",{"remove":"grep"},"turn",{"add":{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}}},"turn",{"call":"grep"}]}'
- name: remove-all
  cassette: remove-all.8b72cf30.yaml
  probes: accept/unsupported deliver/unsupported deliver.gone/unsupported
  content: '{"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}}],"steps":["turn",{"call":"read"},{"remove":"read"},"turn",{"add":{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}}},"turn"]}'
- name: remove-called-tool
  cassette: remove-called-tool.032a953c.yaml
  probes: accept/unsupported deliver/unsupported deliver.gone/unsupported
  content: '{"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}}],"steps":["turn",{"remove":"grep"},{"call":"grep"},"turn"]}'
- name: remove-one
  cassette: remove-one.8645d133.yaml
  probes: accept/unsupported deliver/unsupported call/unsupported
  content: '{"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}}],"steps":["turn",{"remove":"grep"},"turn"]}'
- name: rename
  cassette: rename.768f8ade.yaml
  probes: accept/unsupported deliver/unsupported call/unsupported
  content: '{"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}}],"steps":["turn",{"call":"grep"},{"rename":{"from":"grep","to":"search"}},"turn"]}'
- name: unusual-tools
  cassette: unusual-tools.9cd2eda0.yaml
  probes: accept/unsupported deliver/unsupported
  content: "{\"tools\":[{\"name\":\"read\",\"description\":\"Read a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\"}},\"required\":[\"path\"]}}],\"steps\":[\"turn\",{\"profile\":[{\"name\":\"read\",\"description\":\"Read a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\"}},\"required\":[\"path\"]}},{\"name\":\"mcp__tracker__set_state\",\"description\":\"Open or close a ticket.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"state\":{\"type\":\"string\",\"enum\":[\"open\",\"closed\"]}},\"required\":[\"state\"]}},{\"name\":\"edit_file\",\"description\":\"Apply edits to a file.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"edits\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"old\":{\"type\":\"string\"},\"new\":{\"type\":\"string\"}},\"required\":[\"old\"]}},\"options\":{\"type\":\"object\",\"properties\":{\"backup\":{\"type\":\"boolean\"}},\"required\":[\"backup\"],\"additionalProperties\":false}},\"required\":[\"edits\"]}},{\"name\":\"mcp__maps__route\",\"description\":\"Plan a trip.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"start\":{\"$ref\":\"#/$defs/Place\"},\"end\":{\"$ref\":\"#/$defs/Place\"}},\"required\":[\"start\"],\"$defs\":{\"Place\":{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}},\"required\":[\"name\"]}}}},{\"name\":\"mcp__calendar__find\",\"description\":\"Find an event by title or number.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"event\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"integer\"}]}},\"required\":[\"event\"]}},{\"name\":\"translate\",\"description\":\"Übersetzt Text · 翻译文本 \U0001F310\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"text\":{\"type\":\"string\",\"description\":\"原文\"},\"into\":{\"type\":\"string\",\"enum\":[\"中文\",\"français\"]}},\"required\":[\"text\"]}},{\"name\":\"deploy\",\"description\":\"Deploy a service. Rule 1: check the result before you go on. Rule 2: check the result before you go on. Rule 3: check the result before you go on. Rule 4: check the result before you go on. Rule 5: check the result before you go on. Rule 6: check the result before you go on. Rule 7: check the result before you go on. Rule 8: check the result before you go on. Rule 9: check the result before you go on. Rule 10: check the result before you go on. Rule 11: check the result before you go on. Rule 12: check the result before you go on. Rule 13: check the result before you go on. Rule 14: check the result before you go on. Rule 15: check the result before you go on. Rule 16: check the result before you go on. Rule 17: check the result before you go on. Rule 18: check the result before you go on. Rule 19: check the result before you go on. Rule 20: check the result before you go on. Rule 21: check the result before you go on. Rule 22: check the result before you go on. Rule 23: check the result before you go on. Rule 24: check the result before you go on. Rule 25: check the result before you go on. Rule 26: check the result before you go on. Rule 27: check the result before you go on. Rule 28: check the result before you go on. Rule 29: check the result before you go on. Rule 30: check the result before you go on. Rule 31: check the result before you go on. Rule 32: check the result before you go on. Rule 33: check the result before you go on. Rule 34: check the result before you go on. Rule 35: check the result before you go on. Rule 36: check the result before you go on. Rule 37: check the result before you go on. Rule 38: check the result before you go on. Rule 39: check the result before you go on. Rule 40: check the result before you go on. Rule 41: check the result before you go on. Rule 42: check the result before you go on. Rule 43: check the result before you go on. Rule 44: check the result before you go on. Rule 45: check the result before you go on. Rule 46: check the result before you go on. Rule 47: check the result before you go on. Rule 48: check the result before you go on. Rule 49: check the result before you go on. Rule 50: check the re. That is all.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"service\":{\"type\":\"string\"}},\"required\":[\"service\"]}},{\"name\":\"Read\",\"description\":\"Look it up.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}}},{\"name\":\"to_do\",\"description\":\"Look it up.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}}},{\"name\":\"to-do\",\"description\":\"Look it up.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}}},{\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_lisz\",\"description\":\"Look it up.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}}},{\"name\":\"mcp__workspace__list_shared_documents_list_shared_documents_lisy\",\"description\":\"Look it up.\",\"input_schema\":{\"type\":\"object\",\"properties\":{}}}]},\"turn\"]}"
- name: change-schema-streamed
  cassette: change-schema-streamed.ec316e93.yaml
  probes: deliver.features/unsupported
  content: '{"stream":true,"tools":[{"name":"read","description":"Read a file.","input_schema":{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}},{"name":"grep","description":"Search file contents.","input_schema":{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}}],"steps":["turn",{"change":{"name":"grep","input_schema":{"type":"object","properties":{"query":{"type":"string"},"rows":{"type":"integer","minimum":1}},"required":["query"]}}},"turn"]}'
digest: 8f514afc0cf4d35a
