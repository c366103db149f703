version: 1
recorded_at: '2026-12-25T20:42:59Z'
source: stand-in
stand_in: deepseek-recipe
route:
  dialect: anthropic-messages
  base_url: https://api.deepseek.com/anthropic
  model: deepseek-flash
  tool_update: addition-only
  prompt_update: true
  inline_tools: false
  headers: null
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
- deliver.estimate
- deliver
- deliver.position
- trace
probes:
  baseline/unsupported/no-change: baseline.unsupported.no-change.757379b5.yaml
  baseline/unsupported/no-change-streamed: baseline.unsupported.no-change-streamed.418ee092.yaml
  accept/addition-only/add-after-failure: accept.addition-only.add-after-failure.12c908e6.yaml
  accept/addition-only/add-after-removal: accept.addition-only.add-after-removal.2676bf94.yaml
  accept/addition-only/add-after-tool-result: accept.addition-only.add-after-tool-result.8f0534ab.yaml
  accept/addition-only/add-after-tool-result-streamed: accept.addition-only.add-after-tool-result-streamed.4d316dc4.yaml
  accept/addition-only/add-before-first-turn: accept.addition-only.add-before-first-turn.263c4a28.yaml
  accept/addition-only/add-one: accept.addition-only.add-one.9d17e28e.yaml
  accept/addition-only/add-one-streamed: accept.addition-only.add-one-streamed.dbdbee6a.yaml
  accept/addition-only/add-several: accept.addition-only.add-several.fd2742e6.yaml
  accept/addition-only/add-thrice: accept.addition-only.add-thrice.155d66f7.yaml
  accept/addition-only/call-added-tool: accept.addition-only.call-added-tool.8c2e15b8.yaml
  accept/addition-only/change-added-tool: accept.addition-only.change-added-tool.05db9506.yaml
  accept/addition-only/change-schema: accept.addition-only.change-schema.a78802d6.yaml
  accept/addition-only/compaction: accept.addition-only.compaction.bf65421f.yaml
  accept/addition-only/empty-then-add: accept.addition-only.empty-then-add.c545324e.yaml
  accept/addition-only/generated-02ea1db5: accept.addition-only.generated-02ea1db5.267a7ee4.yaml
  accept/addition-only/generated-0c23a5f0: accept.addition-only.generated-0c23a5f0.f68a181d.yaml
  accept/addition-only/generated-1574fa29: accept.addition-only.generated-1574fa29.6e0b8c0a.yaml
  accept/addition-only/generated-1c02809d: accept.addition-only.generated-1c02809d.818fc893.yaml
  accept/addition-only/generated-2ba1964d: accept.addition-only.generated-2ba1964d.1b3717ba.yaml
  accept/addition-only/generated-2e237bb4: accept.addition-only.generated-2e237bb4.2f9a31f4.yaml
  accept/addition-only/generated-38a5dddd: accept.addition-only.generated-38a5dddd.19273867.yaml
  accept/addition-only/generated-43aa2520: accept.addition-only.generated-43aa2520.02ebd701.yaml
  accept/addition-only/generated-44b8cec7: accept.addition-only.generated-44b8cec7.7651e617.yaml
  accept/addition-only/generated-47b51013: accept.addition-only.generated-47b51013.5335cc32.yaml
  accept/addition-only/generated-4b5ed4f7: accept.addition-only.generated-4b5ed4f7.b4d53eef.yaml
  accept/addition-only/generated-4d3c7f54: accept.addition-only.generated-4d3c7f54.8558945c.yaml
  accept/addition-only/generated-59dc7f51: accept.addition-only.generated-59dc7f51.58c8cd97.yaml
  accept/addition-only/generated-62989788: accept.addition-only.generated-62989788.50c14aa9.yaml
  accept/addition-only/generated-675b25ae: accept.addition-only.generated-675b25ae.a5460519.yaml
  accept/addition-only/generated-73badee3: accept.addition-only.generated-73badee3.a7ecff67.yaml
  accept/addition-only/generated-80fa110f: accept.addition-only.generated-80fa110f.c834eaeb.yaml
  accept/addition-only/generated-8d097793: accept.addition-only.generated-8d097793.5087c9cd.yaml
  accept/addition-only/generated-9b0db8d8: accept.addition-only.generated-9b0db8d8.e35a075c.yaml
  accept/addition-only/generated-a5cad272: accept.addition-only.generated-a5cad272.e1d4e4c0.yaml
  accept/addition-only/generated-a9f66c4c: accept.addition-only.generated-a9f66c4c.5bdab9e9.yaml
  accept/addition-only/generated-b57d747e: accept.addition-only.generated-b57d747e.964bf864.yaml
  accept/addition-only/generated-b80633a7: accept.addition-only.generated-b80633a7.95d6455f.yaml
  accept/addition-only/generated-eabe970e: accept.addition-only.generated-eabe970e.b6fc786d.yaml
  accept/addition-only/generated-eefd929b: accept.addition-only.generated-eefd929b.650a6203.yaml
  accept/addition-only/long-history: accept.addition-only.long-history.7770627f.yaml
  accept/addition-only/long-name: accept.addition-only.long-name.91f77207.yaml
  accept/addition-only/mode-switch: accept.addition-only.mode-switch.98b79201.yaml
  accept/addition-only/old-change: accept.addition-only.old-change.359a59c3.yaml
  accept/addition-only/profile-70-tools: accept.addition-only.profile-70-tools.c15d8162.yaml
  accept/addition-only/profile-switch: accept.addition-only.profile-switch.3e4d214f.yaml
  accept/addition-only/prompt-change: accept.addition-only.prompt-change.9bbdf5ba.yaml
  accept/addition-only/readd: accept.addition-only.readd.1152bf03.yaml
  accept/addition-only/readd-added-tool: accept.addition-only.readd-added-tool.079f3b94.yaml
  accept/addition-only/readd-streamed: accept.addition-only.readd-streamed.449b42ba.yaml
  accept/addition-only/remove-added-tool: accept.addition-only.remove-added-tool.900b6e41.yaml
  accept/addition-only/remove-after-failure: accept.addition-only.remove-after-failure.97c823cf.yaml
  accept/addition-only/remove-all: accept.addition-only.remove-all.51a026f0.yaml
  accept/addition-only/remove-called-tool: accept.addition-only.remove-called-tool.e57c5b4c.yaml
  accept/addition-only/remove-one: accept.addition-only.remove-one.c484f5d9.yaml
  accept/addition-only/remove-one-streamed: accept.addition-only.remove-one-streamed.be392f3d.yaml
  accept/addition-only/remove-several: accept.addition-only.remove-several.451272eb.yaml
  accept/addition-only/remove-twice: accept.addition-only.remove-twice.5890d19d.yaml
  accept/addition-only/rename: accept.addition-only.rename.3e401236.yaml
  accept/addition-only/rename-back: accept.addition-only.rename-back.941656f8.yaml
  accept/addition-only/rename-only-tool: accept.addition-only.rename-only-tool.0cf984dd.yaml
  accept/addition-only/schema-features: accept.addition-only.schema-features.9a37bb7f.yaml
  accept/unsupported/add-one: accept.unsupported.add-one.0de5ca45.yaml
  accept/unsupported/change-schema: accept.unsupported.change-schema.a78802d6.yaml
  accept/unsupported/remove-all: accept.unsupported.remove-all.51a026f0.yaml
  accept/unsupported/remove-called-tool: accept.unsupported.remove-called-tool.e57c5b4c.yaml
  accept/unsupported/remove-one: accept.unsupported.remove-one.c484f5d9.yaml
  deliver.calibrate/unsupported/one-tool: deliver.calibrate.unsupported.one-tool.db2725fd.yaml
  deliver.calibrate/unsupported/one-tool-streamed: deliver.calibrate.unsupported.one-tool-streamed.46e9a3c6.yaml
  deliver.estimate/unsupported/six-turns: deliver.estimate.unsupported.six-turns.62d04d08.yaml
  deliver.estimate/unsupported/six-turns-streamed: deliver.estimate.unsupported.six-turns-streamed.ba85466f.yaml
  deliver/addition-only/add-after-failure: deliver.addition-only.add-after-failure.38812bb7.yaml
  deliver/addition-only/add-after-removal: deliver.addition-only.add-after-removal.3bd15bc3.yaml
  deliver/addition-only/add-after-tool-result: deliver.addition-only.add-after-tool-result.fce91ebc.yaml
  deliver/addition-only/add-after-tool-result-streamed: deliver.addition-only.add-after-tool-result-streamed.06581363.yaml
  deliver/addition-only/add-before-first-turn: deliver.addition-only.add-before-first-turn.bfbdbc70.yaml
  deliver/addition-only/add-one: deliver.addition-only.add-one.b042af5a.yaml
  deliver/addition-only/add-one-streamed: deliver.addition-only.add-one-streamed.87bdbfb7.yaml
  deliver/addition-only/add-several: deliver.addition-only.add-several.25fd57a3.yaml
  deliver/addition-only/add-thrice: deliver.addition-only.add-thrice.88309a87.yaml
  deliver/addition-only/call-added-tool: deliver.addition-only.call-added-tool.db292b24.yaml
  deliver/addition-only/change-added-tool: deliver.addition-only.change-added-tool.a1957b74.yaml
  deliver/addition-only/change-schema: deliver.addition-only.change-schema.12eed484.yaml
  deliver/addition-only/compaction: deliver.addition-only.compaction.29ce93d2.yaml
  deliver/addition-only/empty-then-add: deliver.addition-only.empty-then-add.81ad0788.yaml
  deliver/addition-only/generated-02ea1db5: deliver.addition-only.generated-02ea1db5.4d58f244.yaml
  deliver/addition-only/generated-0c23a5f0: deliver.addition-only.generated-0c23a5f0.623fc7d9.yaml
  deliver/addition-only/generated-1574fa29: deliver.addition-only.generated-1574fa29.4cc7b45b.yaml
  deliver/addition-only/generated-1c02809d: deliver.addition-only.generated-1c02809d.0479bd1d.yaml
  deliver/addition-only/generated-2ba1964d: deliver.addition-only.generated-2ba1964d.66041cc8.yaml
  deliver/addition-only/generated-2e237bb4: deliver.addition-only.generated-2e237bb4.d32c9ad1.yaml
  deliver/addition-only/generated-38a5dddd: deliver.addition-only.generated-38a5dddd.cfe11f6b.yaml
  deliver/addition-only/generated-43aa2520: deliver.addition-only.generated-43aa2520.741f9772.yaml
  deliver/addition-only/generated-44b8cec7: deliver.addition-only.generated-44b8cec7.b779158e.yaml
  deliver/addition-only/generated-47b51013: deliver.addition-only.generated-47b51013.067523c7.yaml
  deliver/addition-only/generated-4b5ed4f7: deliver.addition-only.generated-4b5ed4f7.c87c83b5.yaml
  deliver/addition-only/generated-4d3c7f54: deliver.addition-only.generated-4d3c7f54.dd2b6089.yaml
  deliver/addition-only/generated-59dc7f51: deliver.addition-only.generated-59dc7f51.924d29f1.yaml
  deliver/addition-only/generated-62989788: deliver.addition-only.generated-62989788.c665161a.yaml
  deliver/addition-only/generated-675b25ae: deliver.addition-only.generated-675b25ae.49dd0ffd.yaml
  deliver/addition-only/generated-73badee3: deliver.addition-only.generated-73badee3.07dd36a9.yaml
  deliver/addition-only/generated-80fa110f: deliver.addition-only.generated-80fa110f.3a7ab4d6.yaml
  deliver/addition-only/generated-8d097793: deliver.addition-only.generated-8d097793.c0ab79da.yaml
  deliver/addition-only/generated-9b0db8d8: deliver.addition-only.generated-9b0db8d8.5159a83d.yaml
  deliver/addition-only/generated-a5cad272: deliver.addition-only.generated-a5cad272.0a5baf7c.yaml
  deliver/addition-only/generated-a9f66c4c: deliver.addition-only.generated-a9f66c4c.33ac06cb.yaml
  deliver/addition-only/generated-b57d747e: deliver.addition-only.generated-b57d747e.8f7659c4.yaml
  deliver/addition-only/generated-b80633a7: deliver.addition-only.generated-b80633a7.dd7af289.yaml
  deliver/addition-only/generated-eabe970e: deliver.addition-only.generated-eabe970e.20f2a6e2.yaml
  deliver/addition-only/generated-eefd929b: deliver.addition-only.generated-eefd929b.349a9539.yaml
  deliver/addition-only/long-history: deliver.addition-only.long-history.f0ff3804.yaml
  deliver/addition-only/long-name: deliver.addition-only.long-name.d1284f24.yaml
  deliver/addition-only/mode-switch: deliver.addition-only.mode-switch.be919242.yaml
  deliver/addition-only/old-change: deliver.addition-only.old-change.8dc802b2.yaml
  deliver/addition-only/profile-70-tools: deliver.addition-only.profile-70-tools.5a410aab.yaml
  deliver/addition-only/profile-switch: deliver.addition-only.profile-switch.e06358b2.yaml
  deliver/addition-only/prompt-change: deliver.addition-only.prompt-change.c0775729.yaml
  deliver/addition-only/readd: deliver.addition-only.readd.fddef2b3.yaml
  deliver/addition-only/readd-added-tool: deliver.addition-only.readd-added-tool.097fd02f.yaml
  deliver/addition-only/readd-streamed: deliver.addition-only.readd-streamed.ee2da069.yaml
  deliver/addition-only/remove-added-tool: deliver.addition-only.remove-added-tool.1d296040.yaml
  deliver/addition-only/remove-after-failure: deliver.addition-only.remove-after-failure.daeeb4b5.yaml
  deliver/addition-only/remove-all: deliver.addition-only.remove-all.9503f7a8.yaml
  deliver/addition-only/remove-called-tool: deliver.addition-only.remove-called-tool.709beee5.yaml
  deliver/addition-only/remove-one: deliver.addition-only.remove-one.5b4e84d6.yaml
  deliver/addition-only/remove-one-streamed: deliver.addition-only.remove-one-streamed.917d1d14.yaml
  deliver/addition-only/remove-several: deliver.addition-only.remove-several.5b4e84d6.yaml
  deliver/addition-only/remove-twice: deliver.addition-only.remove-twice.afd749e6.yaml
  deliver/addition-only/rename: deliver.addition-only.rename.f5e9c089.yaml
  deliver/addition-only/rename-back: deliver.addition-only.rename-back.84a77956.yaml
  deliver/addition-only/rename-only-tool: deliver.addition-only.rename-only-tool.ad3c7546.yaml
  deliver/addition-only/schema-features: deliver.addition-only.schema-features.08635769.yaml
  deliver/unsupported/add-one: deliver.unsupported.add-one.a7746a20.yaml
  deliver/unsupported/change-schema: deliver.unsupported.change-schema.12eed484.yaml
  deliver/unsupported/remove-all: deliver.unsupported.remove-all.9503f7a8.yaml
  deliver/unsupported/remove-called-tool: deliver.unsupported.remove-called-tool.709beee5.yaml
  deliver/unsupported/remove-one: deliver.unsupported.remove-one.5b4e84d6.yaml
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
- name: generated-02ea1db5
  tools:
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
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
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
  steps:
  - turn
  - remove: grep
  - turn
  - add:
      name: translate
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
- name: generated-0c23a5f0
  tools:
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
  - name: mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx
    description: List shared documents.
    input_schema:
      type: object
      properties:
        folder:
          type: string
      required:
      - folder
  steps:
  - turn
  - prompt: Be brief.
  - remove: mcp__tracker__set_state
  - turn
  - resume
  - change:
      name: mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx
      description: List shared documents. Revised.
  - turn
  - history: 3
  - remove: mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx
  - turn
  - add:
      name: translate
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
- name: generated-1574fa29
  stream: true
  tools:
  - name: WebSearch
    description: Search the web.
    input_schema:
      type: object
      properties:
        query:
          type: string
      required:
      - query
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
  steps:
  - turn
  - profile:
    - name: WebSearch
      description: Search the web.
      input_schema:
        type: object
        properties:
          query:
            type: string
        required:
        - query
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
  - turn
  - remove: WebSearch
  - turn
  - compact
  - remove: translate
  - turn
- name: generated-1c02809d
  stream: true
  tools:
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
  - name: WebSearch
    description: Search the web.
    input_schema:
      type: object
      properties:
        query:
          type: string
      required:
      - query
  steps:
  - turn
  - profile:
    - name: WebSearch
      description: Search the web.
      input_schema:
        type: object
        properties:
          query:
            type: string
        required:
        - query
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
    - name: read
      description: Read a file.
      input_schema:
        type: object
        properties:
          path:
            type: string
        required:
        - path
  - call: WebSearch
  - rename:
      from: WebSearch
      to: grep
  - turn
  - resume
  - add:
      name: edit_file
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
  - turn
- name: generated-2ba1964d
  tools:
  - name: list-tasks
    description: List open tasks.
    input_schema:
      type: object
      properties: {}
  - name: WebSearch
    description: Search the web.
    input_schema:
      type: object
      properties:
        query:
          type: string
      required:
      - query
  steps:
  - turn
  - rename:
      from: list-tasks
      to: write_file
  - turn
  - remove: write_file
  - call: WebSearch
- name: generated-2e237bb4
  stream: true
  tools:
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
  - name: WebSearch
    description: Search the web.
    input_schema:
      type: object
      properties:
        query:
          type: string
      required:
      - query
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
  - turn
  - mode: in-history
  - change:
      name: WebSearch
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
  - remove: sql
  - turn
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
  - turn
- name: generated-38a5dddd
  tools:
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
  - name: WebSearch
    description: Search the web.
    input_schema:
      type: object
      properties:
        query:
          type: string
      required:
      - query
  steps:
  - turn
  - profile:
    - name: WebSearch
      description: Search the web.
      input_schema:
        type: object
        properties:
          query:
            type: string
        required:
        - query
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
  - compact
  - profile:
    - name: list-tasks
      description: List open tasks.
      input_schema:
        type: object
        properties: {}
    - name: write_file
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
  - mode: unsupported
  - turn
  - mode: in-history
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
- name: generated-43aa2520
  stream: true
  tools:
  - name: bash
    description: Run a shell command.
    input_schema:
      type: object
      properties:
        command:
          type: string
      required:
      - command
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
  steps:
  - turn
  - add:
      name: WebSearch
      description: Search the web.
      input_schema:
        type: object
        properties:
          query:
            type: string
        required:
        - query
  - turn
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
  - turn
- name: generated-44b8cec7
  tools:
  - name: WebSearch
    description: Search the web.
    input_schema:
      type: object
      properties:
        query:
          type: string
      required:
      - query
  - name: mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx
    description: List shared documents.
    input_schema:
      type: object
      properties:
        folder:
          type: string
      required:
      - folder
  steps:
  - turn
  - mode: unsupported
  - turn
  - mode: in-history
  - change:
      name: WebSearch
      description: Search the web. Revised.
  - turn
  - fail
  - profile:
    - name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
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
  - turn
  - add:
      name: list-tasks
      description: List open tasks.
      input_schema:
        type: object
        properties: {}
  - turn
- name: generated-47b51013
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
  steps:
  - turn
  - prompt: Be brief.
  - rename:
      from: mcp__calendar__find
      to: write_file
  - turn
  - change:
      name: write_file
      description: Find an event by title or number. Revised.
  - call: write_file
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
  - turn
- name: generated-4b5ed4f7
  tools:
  - name: mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx
    description: List shared documents.
    input_schema:
      type: object
      properties:
        folder:
          type: string
      required:
      - folder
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
  steps:
  - turn
  - profile:
    - name: grep
      description: Search file contents.
      input_schema:
        type: object
        properties:
          pattern:
            type: string
        required:
        - pattern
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
  - turn
  - resume
  - add:
      name: mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx
      description: List shared documents.
      input_schema:
        type: object
        properties:
          folder:
            type: string
        required:
        - folder
  - turn
- name: generated-4d3c7f54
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
  - name: WebSearch
    description: Search the web.
    input_schema:
      type: object
      properties:
        query:
          type: string
      required:
      - query
  steps:
  - turn
  - change:
      name: mcp__tracker__set_state
      description: Open or close a ticket. Revised.
  - turn
  - turn
  - change:
      name: WebSearch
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
  - turn
  - resume
  - rename:
      from: grep
      to: list-tasks
  - turn
- name: generated-59dc7f51
  stream: true
  tools:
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
  steps:
  - turn
  - profile:
    - name: mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx
      description: List shared documents.
      input_schema:
        type: object
        properties:
          folder:
            type: string
        required:
        - folder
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
  - call: mcp__calendar__find
  - change:
      name: translate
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
- name: generated-62989788
  stream: true
  tools:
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
  - name: list-tasks
    description: List open tasks.
    input_schema:
      type: object
      properties: {}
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
  steps:
  - turn
  - fail
  - compact
  - change:
      name: list-tasks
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
  - call: translate
  - compact
  - rename:
      from: translate
      to: mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx
  - turn
- name: generated-675b25ae
  tools:
  - name: bash
    description: Run a shell command.
    input_schema:
      type: object
      properties:
        command:
          type: string
      required:
      - command
  - name: write_file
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
  steps:
  - turn
  - resume
  - remove: write_file
  - turn
  - fail
  - compact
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
    - name: WebSearch
      description: Search the web.
      input_schema:
        type: object
        properties:
          query:
            type: string
        required:
        - query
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
  - fail
  - add:
      name: edit_file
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
  - turn
- name: generated-73badee3
  stream: true
  tools:
  - name: mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx
    description: List shared documents.
    input_schema:
      type: object
      properties:
        folder:
          type: string
      required:
      - folder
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
  steps:
  - turn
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
  - call: edit_file
  - prompt: Be brief.
  - change:
      name: sql
      description: Run a query. Revised.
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
    - name: list-tasks
      description: List open tasks.
      input_schema:
        type: object
        properties: {}
  - call: sql
- name: generated-80fa110f
  tools:
  - name: write_file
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
  - name: mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx
    description: List shared documents.
    input_schema:
      type: object
      properties:
        folder:
          type: string
      required:
      - folder
  steps:
  - turn
  - rename:
      from: mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx
      to: translate
  - call: write_file
  - rename:
      from: write_file
      to: mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx
  - turn
- name: generated-8d097793
  stream: true
  tools:
  - name: bash
    description: Run a shell command.
    input_schema:
      type: object
      properties:
        command:
          type: string
      required:
      - command
  - name: list-tasks
    description: List open tasks.
    input_schema:
      type: object
      properties: {}
  steps:
  - turn
  - remove: bash
  - call: bash
  - rename:
      from: list-tasks
      to: write_file
  - turn
  - add:
      name: translate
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
- name: generated-9b0db8d8
  tools:
  - name: write_file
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
  - rename:
      from: sql
      to: WebSearch
  - turn
  - resume
  - rename:
      from: write_file
      to: mcp__tracker__set_state
  - turn
- name: generated-a5cad272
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
      name: mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx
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
- name: generated-a9f66c4c
  stream: true
  tools:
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
  steps:
  - turn
  - remove: mcp__calendar__find
  - turn
  - fail
  - remove: edit_file
  - turn
  - compact
  - remove: mcp__maps__route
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
- name: generated-b57d747e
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
  - prompt: Be brief.
  - change:
      name: grep
      description: Search file contents. Revised.
  - turn
  - rename:
      from: grep
      to: sql
  - turn
- name: generated-b80633a7
  tools:
  - name: write_file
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
  - name: grep
    description: Search file contents.
    input_schema:
      type: object
      properties:
        pattern:
          type: string
      required:
      - pattern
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
  - call: write_file
  - history: 3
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
    - name: list-tasks
      description: List open tasks.
      input_schema:
        type: object
        properties: {}
  - turn
  - compact
  - resume
  - remove: translate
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
    - name: read
      description: Read a file.
      input_schema:
        type: object
        properties:
          path:
            type: string
        required:
        - path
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
  - turn
- name: generated-eabe970e
  tools:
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
  steps:
  - turn
  - fail
  - compact
  - rename:
      from: mcp__maps__route
      to: mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx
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
- name: generated-eefd929b
  tools:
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
  - name: WebSearch
    description: Search the web.
    input_schema:
      type: object
      properties:
        query:
          type: string
      required:
      - query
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
  steps:
  - turn
  - rename:
      from: WebSearch
      to: mcp__maps__route
  - turn
  - fail
  - compact
  - profile:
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
    - name: WebSearch
      description: Search the web.
      input_schema:
        type: object
        properties:
          query:
            type: string
        required:
        - query
    - name: bash
      description: Run a shell command.
      input_schema:
        type: object
        properties:
          command:
            type: string
        required:
        - command
  - turn
  - compact
  - rename:
      from: WebSearch
      to: mcp__tracker__set_state
  - remove: bash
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
      name: mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx
      description: List shared documents.
      input_schema:
        type: object
        properties:
          folder:
            type: string
        required:
        - folder
  - turn
  - call: mcp__workspace__list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_list_shared_documents_lx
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
- name: six-turns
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
  - history: 5
  - turn
- name: six-turns-streamed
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
  - history: 5
  - turn
digest: 38ae99968e0c7c89
