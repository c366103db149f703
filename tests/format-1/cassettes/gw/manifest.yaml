version: 1
recorded_at: '2026-12-25T19:13:41Z'
source: endpoint
route:
  dialect: anthropic-messages
  base_url: http://127.0.0.1:8765
  model: m
  tool_update: in-history
  prompt_update: true
  inline_tools: false
  headers: 8685bc20afd05650
  extra_body:
    thinking:
      type: disabled
  output_cap:
    max_tokens: 1
  trace: false
checks:
- baseline
- accept
- deliver.calibrate
- deliver
- deliver.position
- trace
probes:
  baseline/unsupported/no-change: baseline.unsupported.no-change.56ee7128.yaml
  baseline/unsupported/no-change-streamed: baseline.unsupported.no-change-streamed.4404a8d8.yaml
  accept/in-history/add-after-failure: null
  accept/in-history/add-after-removal: null
  accept/in-history/add-after-tool-result: accept.in-history.add-after-tool-result.5e57d5a8.yaml
  accept/in-history/add-after-tool-result-streamed: accept.in-history.add-after-tool-result-streamed.daef7708.yaml
  accept/in-history/add-before-first-turn: null
  accept/in-history/add-one: accept.in-history.add-one.7b8e7ca3.yaml
  accept/in-history/add-one-streamed: accept.in-history.add-one-streamed.b33e31f8.yaml
  accept/in-history/add-several: null
  accept/in-history/add-thrice: null
  accept/in-history/call-added-tool: null
  accept/in-history/change-added-tool: null
  accept/in-history/change-schema: accept.in-history.change-schema.e00ff533.yaml
  accept/in-history/compaction: null
  accept/in-history/empty-then-add: accept.in-history.empty-then-add.55b47bb7.yaml
  accept/in-history/generated-f2b87efb: null
  accept/in-history/long-history: null
  accept/in-history/long-name: accept.in-history.long-name.87754e72.yaml
  accept/in-history/minimal-3389a877: accept.in-history.minimal-3389a877.7ba95f87.yaml
  accept/in-history/mode-switch: accept.in-history.mode-switch.e6d1332b.yaml
  accept/in-history/old-change: null
  accept/in-history/profile-70-tools: null
  accept/in-history/profile-switch: null
  accept/in-history/prompt-change: null
  accept/in-history/readd: accept.in-history.readd.263a13ce.yaml
  accept/in-history/readd-added-tool: accept.in-history.readd-added-tool.3a9c1d39.yaml
  accept/in-history/readd-streamed: accept.in-history.readd-streamed.0cda3a35.yaml
  accept/in-history/remove-added-tool: accept.in-history.remove-added-tool.781c221b.yaml
  accept/in-history/remove-after-failure: null
  accept/in-history/remove-all: accept.in-history.remove-all.781f4f32.yaml
  accept/in-history/remove-called-tool: accept.in-history.remove-called-tool.1cfd63a2.yaml
  accept/in-history/remove-one: accept.in-history.remove-one.263a13ce.yaml
  accept/in-history/remove-one-streamed: accept.in-history.remove-one-streamed.0cda3a35.yaml
  accept/in-history/remove-several: null
  accept/in-history/remove-twice: accept.in-history.remove-twice.263a13ce.yaml
  accept/in-history/rename: null
  accept/in-history/rename-back: null
  accept/in-history/rename-only-tool: accept.in-history.rename-only-tool.4bf5b7e3.yaml
  accept/in-history/schema-features: null
  accept/addition-only/add-one: accept.addition-only.add-one.7b8e7ca3.yaml
  accept/addition-only/change-schema: accept.addition-only.change-schema.e00ff533.yaml
  accept/addition-only/minimal-3389a877: accept.addition-only.minimal-3389a877.cb119768.yaml
  accept/addition-only/remove-all: accept.addition-only.remove-all.4471298c.yaml
  accept/addition-only/remove-called-tool: accept.addition-only.remove-called-tool.0e93180e.yaml
  accept/addition-only/remove-one: accept.addition-only.remove-one.244d50a9.yaml
  accept/unsupported/add-one: accept.unsupported.add-one.7ff571f8.yaml
  accept/unsupported/change-schema: accept.unsupported.change-schema.e00ff533.yaml
  accept/unsupported/minimal-3389a877: accept.unsupported.minimal-3389a877.cb119768.yaml
  accept/unsupported/remove-all: accept.unsupported.remove-all.4471298c.yaml
  accept/unsupported/remove-called-tool: accept.unsupported.remove-called-tool.0e93180e.yaml
  accept/unsupported/remove-one: accept.unsupported.remove-one.244d50a9.yaml
  deliver.calibrate/unsupported/one-tool: deliver.calibrate.unsupported.one-tool.1191a3ec.yaml
  deliver.calibrate/unsupported/one-tool-streamed: deliver.calibrate.unsupported.one-tool-streamed.8f0cbf32.yaml
  deliver/in-history/add-after-failure: null
  deliver/in-history/add-after-removal: null
  deliver/in-history/add-after-tool-result: deliver.in-history.add-after-tool-result.93420efc.yaml
  deliver/in-history/add-after-tool-result-streamed: deliver.in-history.add-after-tool-result-streamed.c9870803.yaml
  deliver/in-history/add-before-first-turn: null
  deliver/in-history/add-one: deliver.in-history.add-one.22af887c.yaml
  deliver/in-history/add-one-streamed: deliver.in-history.add-one-streamed.f0dc76a0.yaml
  deliver/in-history/add-several: null
  deliver/in-history/add-thrice: null
  deliver/in-history/call-added-tool: null
  deliver/in-history/change-added-tool: null
  deliver/in-history/change-schema: deliver.in-history.change-schema.94be62a2.yaml
  deliver/in-history/compaction: null
  deliver/in-history/empty-then-add: deliver.in-history.empty-then-add.aba39563.yaml
  deliver/in-history/generated-f2b87efb: null
  deliver/in-history/long-history: null
  deliver/in-history/long-name: deliver.in-history.long-name.fa4a03f0.yaml
  deliver/in-history/mode-switch: deliver.in-history.mode-switch.6c987550.yaml
  deliver/in-history/old-change: null
  deliver/in-history/profile-70-tools: null
  deliver/in-history/profile-switch: null
  deliver/in-history/prompt-change: null
  deliver/in-history/readd: deliver.in-history.readd.d16f46ec.yaml
  deliver/in-history/readd-added-tool: deliver.in-history.readd-added-tool.1ecd7cee.yaml
  deliver/in-history/readd-streamed: deliver.in-history.readd-streamed.83826548.yaml
  deliver/in-history/remove-added-tool: deliver.in-history.remove-added-tool.a609b962.yaml
  deliver/in-history/remove-after-failure: null
  deliver/in-history/remove-all: deliver.in-history.remove-all.3d54ca0d.yaml
  deliver/in-history/remove-called-tool: deliver.in-history.remove-called-tool.106fc997.yaml
  deliver/in-history/remove-one: deliver.in-history.remove-one.fd49a5b9.yaml
  deliver/in-history/remove-one-streamed: deliver.in-history.remove-one-streamed.9e8adf5b.yaml
  deliver/in-history/remove-several: null
  deliver/in-history/remove-twice: deliver.in-history.remove-twice.d16f46ec.yaml
  deliver/in-history/rename: null
  deliver/in-history/rename-back: null
  deliver/in-history/rename-only-tool: deliver.in-history.rename-only-tool.75f8138c.yaml
  deliver/in-history/schema-features: null
  deliver/addition-only/add-one: deliver.addition-only.add-one.22af887c.yaml
  deliver/addition-only/change-schema: deliver.addition-only.change-schema.94be62a2.yaml
  deliver/addition-only/remove-all: deliver.addition-only.remove-all.2152b434.yaml
  deliver/addition-only/remove-called-tool: deliver.addition-only.remove-called-tool.6b3b0654.yaml
  deliver/addition-only/remove-one: deliver.addition-only.remove-one.52614b88.yaml
  deliver/unsupported/add-one: deliver.unsupported.add-one.bbb70b46.yaml
  deliver/unsupported/change-schema: deliver.unsupported.change-schema.94be62a2.yaml
  deliver/unsupported/remove-all: deliver.unsupported.remove-all.2152b434.yaml
  deliver/unsupported/remove-called-tool: deliver.unsupported.remove-called-tool.6b3b0654.yaml
  deliver/unsupported/remove-one: deliver.unsupported.remove-one.52614b88.yaml
scenarios:
- name: no-change
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - call: read
  - turn
- name: no-change-streamed
  stream: true
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - call: read
  - turn
- name: add-after-failure
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - fail
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - turn
  - turn
- name: add-after-removal
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - remove: grep
  - turn
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - turn
- name: add-after-tool-result
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - call: read
  - turn
- name: add-after-tool-result-streamed
  stream: true
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - call: read
  - turn
- name: add-before-first-turn
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - turn
- name: add-one
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
- name: add-one-streamed
  stream: true
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
- name: add-several
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - add:
      name: sql
      description: Run a query.
      input_schema:
        type: object
        properties:
          query:
            type: string
          rows:
            type: integer
            minimum: 1
        required:
        - query
  - turn
- name: add-thrice
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - turn
  - add:
      name: write_file
      description: Create a file.
      input_schema:
        type: object
        properties:
          path:
            type: string
          content:
            type: string
        required:
        - path
  - turn
- name: call-added-tool
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - call: grep
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - turn
- name: change-added-tool
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - change:
      name: grep
      description: Find.
  - turn
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - turn
- name: change-schema
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - change:
      name: grep
      input_schema:
        type: object
        properties:
          query:
            type: string
          rows:
            type: integer
            minimum: 1
        required:
        - query
  - turn
- name: compaction
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - compact
  - resume
  - turn
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - turn
- name: empty-then-add
  tools: []
  steps:
  - turn
  - add:
      name: read
      description: Read a file.
      input_schema:
        type: object
        properties:
          path:
            type: string
        required:
        - path
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
- name: generated-f2b87efb
  tools:
  - name: mcp__calendar__find
    description: Find an event by title or number.
    input_schema:
      type: object
      properties:
        event:
          anyOf:
          - type: string
          - type: integer
      required:
      - event
  - name: list-tasks
    description: List open tasks.
    input_schema:
      type: object
      properties: {}
  steps:
  - turn
  - resume
  - add:
      name: mcp__workspace__list_shared_documents_list_shared_documents_lisx
      description: List shared documents.
      input_schema:
        type: object
        properties:
          folder:
            type: string
        required:
        - folder
  - turn
  - remove: mcp__calendar__find
  - turn
  - fail
  - compact
  - add:
      name: mcp__calendar__find
      description: Find an event by title or number.
      input_schema:
        type: object
        properties:
          event:
            anyOf:
            - type: string
            - type: integer
        required:
        - event
  - remove: mcp__calendar__find
  - turn
- name: long-history
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - history: 100
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - remove: grep
  - turn
- name: long-name
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: mcp__workspace__list_shared_documents_list_shared_documents_lisx
      description: List shared documents.
      input_schema:
        type: object
        properties:
          folder:
            type: string
        required:
        - folder
  - turn
  - call: mcp__workspace__list_shared_documents_list_shared_documents_lisx
- name: minimal-3389a877
  tools:
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - remove: grep
  - turn
- name: mode-switch
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - mode: unsupported
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - mode: in-history
  - turn
- name: old-change
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - remove: grep
  - turn
  - history: 15
  - turn
- name: profile-70-tools
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - profile:
    - name: read
      description: Read a file.
      input_schema:
        type: object
        properties:
          path:
            type: string
        required:
        - path
    - name: mcp__crm_01
      description: Action 1.
      input_schema:
        type: object
    - name: mcp__crm_02
      description: Action 2.
      input_schema:
        type: object
    - name: mcp__crm_03
      description: Action 3.
      input_schema:
        type: object
    - name: mcp__crm_04
      description: Action 4.
      input_schema:
        type: object
    - name: mcp__crm_05
      description: Action 5.
      input_schema:
        type: object
    - name: mcp__crm_06
      description: Action 6.
      input_schema:
        type: object
    - name: mcp__crm_07
      description: Action 7.
      input_schema:
        type: object
    - name: mcp__crm_08
      description: Action 8.
      input_schema:
        type: object
    - name: mcp__crm_09
      description: Action 9.
      input_schema:
        type: object
    - name: mcp__crm_10
      description: Action 10.
      input_schema:
        type: object
    - name: mcp__crm_11
      description: Action 11.
      input_schema:
        type: object
    - name: mcp__crm_12
      description: Action 12.
      input_schema:
        type: object
    - name: mcp__crm_13
      description: Action 13.
      input_schema:
        type: object
    - name: mcp__crm_14
      description: Action 14.
      input_schema:
        type: object
    - name: mcp__crm_15
      description: Action 15.
      input_schema:
        type: object
    - name: mcp__crm_16
      description: Action 16.
      input_schema:
        type: object
    - name: mcp__crm_17
      description: Action 17.
      input_schema:
        type: object
    - name: mcp__crm_18
      description: Action 18.
      input_schema:
        type: object
    - name: mcp__crm_19
      description: Action 19.
      input_schema:
        type: object
    - name: mcp__crm_20
      description: Action 20.
      input_schema:
        type: object
    - name: mcp__crm_21
      description: Action 21.
      input_schema:
        type: object
    - name: mcp__crm_22
      description: Action 22.
      input_schema:
        type: object
    - name: mcp__crm_23
      description: Action 23.
      input_schema:
        type: object
    - name: mcp__crm_24
      description: Action 24.
      input_schema:
        type: object
    - name: mcp__crm_25
      description: Action 25.
      input_schema:
        type: object
    - name: mcp__crm_26
      description: Action 26.
      input_schema:
        type: object
    - name: mcp__crm_27
      description: Action 27.
      input_schema:
        type: object
    - name: mcp__crm_28
      description: Action 28.
      input_schema:
        type: object
    - name: mcp__crm_29
      description: Action 29.
      input_schema:
        type: object
    - name: mcp__crm_30
      description: Action 30.
      input_schema:
        type: object
    - name: mcp__crm_31
      description: Action 31.
      input_schema:
        type: object
    - name: mcp__crm_32
      description: Action 32.
      input_schema:
        type: object
    - name: mcp__crm_33
      description: Action 33.
      input_schema:
        type: object
    - name: mcp__crm_34
      description: Action 34.
      input_schema:
        type: object
    - name: mcp__crm_35
      description: Action 35.
      input_schema:
        type: object
    - name: mcp__crm_36
      description: Action 36.
      input_schema:
        type: object
    - name: mcp__crm_37
      description: Action 37.
      input_schema:
        type: object
    - name: mcp__crm_38
      description: Action 38.
      input_schema:
        type: object
    - name: mcp__crm_39
      description: Action 39.
      input_schema:
        type: object
    - name: mcp__crm_40
      description: Action 40.
      input_schema:
        type: object
    - name: mcp__crm_41
      description: Action 41.
      input_schema:
        type: object
    - name: mcp__crm_42
      description: Action 42.
      input_schema:
        type: object
    - name: mcp__crm_43
      description: Action 43.
      input_schema:
        type: object
    - name: mcp__crm_44
      description: Action 44.
      input_schema:
        type: object
    - name: mcp__crm_45
      description: Action 45.
      input_schema:
        type: object
    - name: mcp__crm_46
      description: Action 46.
      input_schema:
        type: object
    - name: mcp__crm_47
      description: Action 47.
      input_schema:
        type: object
    - name: mcp__crm_48
      description: Action 48.
      input_schema:
        type: object
    - name: mcp__crm_49
      description: Action 49.
      input_schema:
        type: object
    - name: mcp__crm_50
      description: Action 50.
      input_schema:
        type: object
    - name: mcp__crm_51
      description: Action 51.
      input_schema:
        type: object
    - name: mcp__crm_52
      description: Action 52.
      input_schema:
        type: object
    - name: mcp__crm_53
      description: Action 53.
      input_schema:
        type: object
    - name: mcp__crm_54
      description: Action 54.
      input_schema:
        type: object
    - name: mcp__crm_55
      description: Action 55.
      input_schema:
        type: object
    - name: mcp__crm_56
      description: Action 56.
      input_schema:
        type: object
    - name: mcp__crm_57
      description: Action 57.
      input_schema:
        type: object
    - name: mcp__crm_58
      description: Action 58.
      input_schema:
        type: object
    - name: mcp__crm_59
      description: Action 59.
      input_schema:
        type: object
    - name: mcp__crm_60
      description: Action 60.
      input_schema:
        type: object
    - name: mcp__crm_61
      description: Action 61.
      input_schema:
        type: object
    - name: mcp__crm_62
      description: Action 62.
      input_schema:
        type: object
    - name: mcp__crm_63
      description: Action 63.
      input_schema:
        type: object
    - name: mcp__crm_64
      description: Action 64.
      input_schema:
        type: object
    - name: mcp__crm_65
      description: Action 65.
      input_schema:
        type: object
    - name: mcp__crm_66
      description: Action 66.
      input_schema:
        type: object
    - name: mcp__crm_67
      description: Action 67.
      input_schema:
        type: object
    - name: mcp__crm_68
      description: Action 68.
      input_schema:
        type: object
    - name: mcp__crm_69
      description: Action 69.
      input_schema:
        type: object
  - turn
- name: profile-switch
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - profile:
    - name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
    - name: sql
      description: Run a query.
      input_schema:
        type: object
        properties:
          query:
            type: string
          rows:
            type: integer
            minimum: 1
        required:
        - query
  - turn
- name: prompt-change
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - prompt: Be brief.
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - turn
- name: readd
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - remove: grep
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - call: grep
- name: readd-added-tool
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - remove: grep
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
- name: readd-streamed
  stream: true
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - remove: grep
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - call: grep
- name: remove-added-tool
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - call: grep
  - remove: grep
  - turn
- name: remove-after-failure
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - add:
      name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - turn
  - fail
  - remove: grep
  - turn
- name: remove-all
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - call: read
  - remove: read
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
- name: remove-called-tool
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - remove: grep
  - call: grep
  - turn
- name: remove-one
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - remove: grep
  - turn
- name: remove-one-streamed
  stream: true
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - remove: grep
  - turn
- name: remove-several
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  - name: bash
    description: Run a shell command.
    input_schema:
      type: object
      properties:
        command:
          type: string
      required:
      - command
  steps:
  - turn
  - remove: grep
  - remove: bash
  - turn
- name: remove-twice
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - remove: grep
  - turn
  - add:
      name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
  - turn
  - remove: grep
  - turn
- name: rename
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - call: grep
  - rename:
      from: grep
      to: search
  - turn
- name: rename-back
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
  steps:
  - turn
  - rename:
      from: grep
      to: search
  - turn
  - rename:
      from: search
      to: grep
  - turn
- name: rename-only-tool
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - rename:
      from: read
      to: view
  - turn
- name: schema-features
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - profile:
    - name: read
      description: Read a file.
      input_schema:
        type: object
        properties:
          path:
            type: string
        required:
        - path
    - name: mcp__tracker__set_state
      description: Open or close a ticket.
      input_schema:
        type: object
        properties:
          state:
            type: string
            enum:
            - open
            - closed
        required:
        - state
    - name: edit_file
      description: Apply edits to a file.
      input_schema:
        type: object
        properties:
          edits:
            type: array
            items:
              type: object
              properties:
                old:
                  type: string
                new:
                  type: string
              required:
              - old
          options:
            type: object
            properties:
              backup:
                type: boolean
            required:
            - backup
            additionalProperties: false
        required:
        - edits
    - name: mcp__maps__route
      description: Plan a trip.
      input_schema:
        type: object
        properties:
          start:
            $ref: '#/$defs/Place'
          end:
            $ref: '#/$defs/Place'
        required:
        - start
        $defs:
          Place:
            type: object
            properties:
              name:
                type: string
            required:
            - name
    - name: mcp__calendar__find
      description: Find an event by title or number.
      input_schema:
        type: object
        properties:
          event:
            anyOf:
            - type: string
            - type: integer
        required:
        - event
    - name: translate
      description: "Übersetzt Text · 翻译文本 \U0001F310"
      input_schema:
        type: object
        properties:
          text:
            type: string
            description: 原文
          into:
            type: string
            enum:
            - 中文
            - français
        required:
        - text
  - turn
- name: one-tool
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - change:
      name: read
      description: Read a text file.
  - turn
- name: one-tool-streamed
  stream: true
  tools:
  - name: read
    description: Read a file.
    input_schema:
      type: object
      properties:
        path:
          type: string
      required:
      - path
  steps:
  - turn
  - change:
      name: read
      description: Read a text file.
  - turn
digest: 591732136271da9b
