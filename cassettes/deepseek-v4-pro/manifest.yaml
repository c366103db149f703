version: 1
recorded_at: '2026-12-25T20:43:01Z'
source: stand-in
stand_in: deepseek-recipe
route:
  dialect: anthropic-messages
  base_url: https://api.deepseek.com/anthropic
  model: deepseek-v4-pro
  tool_update: unsupported
  prompt_update: false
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
  baseline/unsupported/no-change: baseline.unsupported.no-change.845f5977.yaml
  baseline/unsupported/no-change-streamed: baseline.unsupported.no-change-streamed.81317e68.yaml
  accept/unsupported/add-after-failure: accept.unsupported.add-after-failure.0dddf89f.yaml
  accept/unsupported/add-after-removal: accept.unsupported.add-after-removal.26a0424f.yaml
  accept/unsupported/add-after-tool-result: accept.unsupported.add-after-tool-result.be157f44.yaml
  accept/unsupported/add-after-tool-result-streamed: accept.unsupported.add-after-tool-result-streamed.b9d7dc9f.yaml
  accept/unsupported/add-before-first-turn: accept.unsupported.add-before-first-turn.380194b0.yaml
  accept/unsupported/add-one: accept.unsupported.add-one.d208a338.yaml
  accept/unsupported/add-one-streamed: accept.unsupported.add-one-streamed.b53c750a.yaml
  accept/unsupported/add-several: accept.unsupported.add-several.ca76d969.yaml
  accept/unsupported/add-thrice: accept.unsupported.add-thrice.92312a83.yaml
  accept/unsupported/call-added-tool: accept.unsupported.call-added-tool.67646c6d.yaml
  accept/unsupported/change-added-tool: accept.unsupported.change-added-tool.e61b5442.yaml
  accept/unsupported/change-schema: accept.unsupported.change-schema.8b8b6152.yaml
  accept/unsupported/compaction: accept.unsupported.compaction.cc55798a.yaml
  accept/unsupported/empty-then-add: accept.unsupported.empty-then-add.1f861904.yaml
  accept/unsupported/generated-02ea1db5: accept.unsupported.generated-02ea1db5.8f6b23d0.yaml
  accept/unsupported/generated-0c23a5f0: accept.unsupported.generated-0c23a5f0.f3b5235e.yaml
  accept/unsupported/generated-1574fa29: accept.unsupported.generated-1574fa29.3e26b61e.yaml
  accept/unsupported/generated-1c02809d: accept.unsupported.generated-1c02809d.9bf38c05.yaml
  accept/unsupported/generated-2ba1964d: accept.unsupported.generated-2ba1964d.1a7ba212.yaml
  accept/unsupported/generated-2e237bb4: accept.unsupported.generated-2e237bb4.950e150a.yaml
  accept/unsupported/generated-38a5dddd: accept.unsupported.generated-38a5dddd.056e704d.yaml
  accept/unsupported/generated-43aa2520: accept.unsupported.generated-43aa2520.910a4405.yaml
  accept/unsupported/generated-44b8cec7: accept.unsupported.generated-44b8cec7.ecb2323e.yaml
  accept/unsupported/generated-47b51013: accept.unsupported.generated-47b51013.fb8e167f.yaml
  accept/unsupported/generated-4b5ed4f7: accept.unsupported.generated-4b5ed4f7.f110f0e0.yaml
  accept/unsupported/generated-4d3c7f54: accept.unsupported.generated-4d3c7f54.d4061aac.yaml
  accept/unsupported/generated-59dc7f51: accept.unsupported.generated-59dc7f51.e37508db.yaml
  accept/unsupported/generated-62989788: accept.unsupported.generated-62989788.c820c70d.yaml
  accept/unsupported/generated-675b25ae: accept.unsupported.generated-675b25ae.4bdfa967.yaml
  accept/unsupported/generated-73badee3: accept.unsupported.generated-73badee3.349495c0.yaml
  accept/unsupported/generated-80fa110f: accept.unsupported.generated-80fa110f.18ac6325.yaml
  accept/unsupported/generated-8d097793: accept.unsupported.generated-8d097793.f5bf2cf0.yaml
  accept/unsupported/generated-9b0db8d8: accept.unsupported.generated-9b0db8d8.7e16936e.yaml
  accept/unsupported/generated-a5cad272: accept.unsupported.generated-a5cad272.0e088e16.yaml
  accept/unsupported/generated-a9f66c4c: accept.unsupported.generated-a9f66c4c.60f8a05b.yaml
  accept/unsupported/generated-b57d747e: accept.unsupported.generated-b57d747e.3c054ff0.yaml
  accept/unsupported/generated-b80633a7: accept.unsupported.generated-b80633a7.537212b6.yaml
  accept/unsupported/generated-eabe970e: accept.unsupported.generated-eabe970e.60cbabed.yaml
  accept/unsupported/generated-eefd929b: accept.unsupported.generated-eefd929b.82b3f5b2.yaml
  accept/unsupported/long-history: accept.unsupported.long-history.53192a6f.yaml
  accept/unsupported/long-name: accept.unsupported.long-name.60e9d9d0.yaml
  accept/unsupported/mode-switch: accept.unsupported.mode-switch.5dc441eb.yaml
  accept/unsupported/old-change: accept.unsupported.old-change.31f6a28b.yaml
  accept/unsupported/profile-70-tools: accept.unsupported.profile-70-tools.64e3e06e.yaml
  accept/unsupported/profile-switch: accept.unsupported.profile-switch.5e205d65.yaml
  accept/unsupported/prompt-change: accept.unsupported.prompt-change.08f8c5dc.yaml
  accept/unsupported/readd: accept.unsupported.readd.4994fc98.yaml
  accept/unsupported/readd-added-tool: accept.unsupported.readd-added-tool.5958c12b.yaml
  accept/unsupported/readd-streamed: accept.unsupported.readd-streamed.786916f1.yaml
  accept/unsupported/remove-added-tool: accept.unsupported.remove-added-tool.54813590.yaml
  accept/unsupported/remove-after-failure: accept.unsupported.remove-after-failure.e670565a.yaml
  accept/unsupported/remove-all: accept.unsupported.remove-all.5a1bdfac.yaml
  accept/unsupported/remove-called-tool: accept.unsupported.remove-called-tool.392fe655.yaml
  accept/unsupported/remove-one: accept.unsupported.remove-one.5012f3d1.yaml
  accept/unsupported/remove-one-streamed: accept.unsupported.remove-one-streamed.fb7ea02a.yaml
  accept/unsupported/remove-several: accept.unsupported.remove-several.ede36179.yaml
  accept/unsupported/remove-twice: accept.unsupported.remove-twice.0d218c68.yaml
  accept/unsupported/rename: accept.unsupported.rename.13244514.yaml
  accept/unsupported/rename-back: accept.unsupported.rename-back.00b912e6.yaml
  accept/unsupported/rename-only-tool: accept.unsupported.rename-only-tool.183d2341.yaml
  accept/unsupported/schema-features: accept.unsupported.schema-features.63a7db12.yaml
  deliver.calibrate/unsupported/one-tool: deliver.calibrate.unsupported.one-tool.81e9c698.yaml
  deliver.calibrate/unsupported/one-tool-streamed: deliver.calibrate.unsupported.one-tool-streamed.4fe67ca1.yaml
  deliver.estimate/unsupported/six-turns: deliver.estimate.unsupported.six-turns.ee37d7cc.yaml
  deliver.estimate/unsupported/six-turns-streamed: deliver.estimate.unsupported.six-turns-streamed.e8489339.yaml
  deliver/unsupported/add-after-failure: deliver.unsupported.add-after-failure.34c0426d.yaml
  deliver/unsupported/add-after-removal: deliver.unsupported.add-after-removal.88f514af.yaml
  deliver/unsupported/add-after-tool-result: deliver.unsupported.add-after-tool-result.50827218.yaml
  deliver/unsupported/add-after-tool-result-streamed: deliver.unsupported.add-after-tool-result-streamed.a66150ce.yaml
  deliver/unsupported/add-before-first-turn: deliver.unsupported.add-before-first-turn.86f1f0e0.yaml
  deliver/unsupported/add-one: deliver.unsupported.add-one.69f4a591.yaml
  deliver/unsupported/add-one-streamed: deliver.unsupported.add-one-streamed.896008b3.yaml
  deliver/unsupported/add-several: deliver.unsupported.add-several.e416b8f0.yaml
  deliver/unsupported/add-thrice: deliver.unsupported.add-thrice.1d6de77c.yaml
  deliver/unsupported/call-added-tool: deliver.unsupported.call-added-tool.2ea06707.yaml
  deliver/unsupported/change-added-tool: deliver.unsupported.change-added-tool.07a0a20b.yaml
  deliver/unsupported/change-schema: deliver.unsupported.change-schema.40427078.yaml
  deliver/unsupported/compaction: deliver.unsupported.compaction.12dd2c8e.yaml
  deliver/unsupported/empty-then-add: deliver.unsupported.empty-then-add.8d212fc6.yaml
  deliver/unsupported/generated-02ea1db5: deliver.unsupported.generated-02ea1db5.84df1c01.yaml
  deliver/unsupported/generated-0c23a5f0: deliver.unsupported.generated-0c23a5f0.b4a1038e.yaml
  deliver/unsupported/generated-1574fa29: deliver.unsupported.generated-1574fa29.53360c63.yaml
  deliver/unsupported/generated-1c02809d: deliver.unsupported.generated-1c02809d.89317bee.yaml
  deliver/unsupported/generated-2ba1964d: deliver.unsupported.generated-2ba1964d.29f2616a.yaml
  deliver/unsupported/generated-2e237bb4: deliver.unsupported.generated-2e237bb4.7b40eaa6.yaml
  deliver/unsupported/generated-38a5dddd: deliver.unsupported.generated-38a5dddd.277f85ed.yaml
  deliver/unsupported/generated-43aa2520: deliver.unsupported.generated-43aa2520.090deab0.yaml
  deliver/unsupported/generated-44b8cec7: deliver.unsupported.generated-44b8cec7.be095a87.yaml
  deliver/unsupported/generated-47b51013: deliver.unsupported.generated-47b51013.2bf6658b.yaml
  deliver/unsupported/generated-4b5ed4f7: deliver.unsupported.generated-4b5ed4f7.386e0d18.yaml
  deliver/unsupported/generated-4d3c7f54: deliver.unsupported.generated-4d3c7f54.4ca5ad10.yaml
  deliver/unsupported/generated-59dc7f51: deliver.unsupported.generated-59dc7f51.e8e793c6.yaml
  deliver/unsupported/generated-62989788: deliver.unsupported.generated-62989788.dd6354b9.yaml
  deliver/unsupported/generated-675b25ae: deliver.unsupported.generated-675b25ae.f2caed37.yaml
  deliver/unsupported/generated-73badee3: deliver.unsupported.generated-73badee3.a72a5e31.yaml
  deliver/unsupported/generated-80fa110f: deliver.unsupported.generated-80fa110f.debc6ff0.yaml
  deliver/unsupported/generated-8d097793: deliver.unsupported.generated-8d097793.77d9001e.yaml
  deliver/unsupported/generated-9b0db8d8: deliver.unsupported.generated-9b0db8d8.e948829f.yaml
  deliver/unsupported/generated-a5cad272: deliver.unsupported.generated-a5cad272.dca0ce19.yaml
  deliver/unsupported/generated-a9f66c4c: deliver.unsupported.generated-a9f66c4c.ff9b0759.yaml
  deliver/unsupported/generated-b57d747e: deliver.unsupported.generated-b57d747e.f81f9073.yaml
  deliver/unsupported/generated-b80633a7: deliver.unsupported.generated-b80633a7.b33340b1.yaml
  deliver/unsupported/generated-eabe970e: deliver.unsupported.generated-eabe970e.b083f11c.yaml
  deliver/unsupported/generated-eefd929b: deliver.unsupported.generated-eefd929b.95b01cd8.yaml
  deliver/unsupported/long-history: deliver.unsupported.long-history.56aee810.yaml
  deliver/unsupported/long-name: deliver.unsupported.long-name.53aa522a.yaml
  deliver/unsupported/mode-switch: deliver.unsupported.mode-switch.e5c6843c.yaml
  deliver/unsupported/old-change: deliver.unsupported.old-change.ed0cfabf.yaml
  deliver/unsupported/profile-70-tools: deliver.unsupported.profile-70-tools.e815eecb.yaml
  deliver/unsupported/profile-switch: deliver.unsupported.profile-switch.af610f48.yaml
  deliver/unsupported/prompt-change: deliver.unsupported.prompt-change.ae2579ce.yaml
  deliver/unsupported/readd: deliver.unsupported.readd.2234bdc7.yaml
  deliver/unsupported/readd-added-tool: deliver.unsupported.readd-added-tool.d6e59e46.yaml
  deliver/unsupported/readd-streamed: deliver.unsupported.readd-streamed.d0fee117.yaml
  deliver/unsupported/remove-added-tool: deliver.unsupported.remove-added-tool.0e33c016.yaml
  deliver/unsupported/remove-after-failure: deliver.unsupported.remove-after-failure.e999a798.yaml
  deliver/unsupported/remove-all: deliver.unsupported.remove-all.254535eb.yaml
  deliver/unsupported/remove-called-tool: deliver.unsupported.remove-called-tool.980e4cf8.yaml
  deliver/unsupported/remove-one: deliver.unsupported.remove-one.9a59f876.yaml
  deliver/unsupported/remove-one-streamed: deliver.unsupported.remove-one-streamed.258cd722.yaml
  deliver/unsupported/remove-several: deliver.unsupported.remove-several.9a59f876.yaml
  deliver/unsupported/remove-twice: deliver.unsupported.remove-twice.713e85ba.yaml
  deliver/unsupported/rename: deliver.unsupported.rename.0a080d0f.yaml
  deliver/unsupported/rename-back: deliver.unsupported.rename-back.c4df513c.yaml
  deliver/unsupported/rename-only-tool: deliver.unsupported.rename-only-tool.236ff63e.yaml
  deliver/unsupported/schema-features: deliver.unsupported.schema-features.f7f5b654.yaml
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
digest: aa158bc94d446c2d
