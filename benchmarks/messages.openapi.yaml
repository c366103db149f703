# The part of Messages that our probes use, for Schemathesis to generate from.
openapi: 3.1.0
info: {title: Messages, version: "1"}
paths:
  /v1/messages:
    post:
      responses: {default: {description: A reply or a refusal.}}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [model, max_tokens, tools, messages]
              additionalProperties: false
              properties:
                model: {const: m}
                max_tokens: {const: 1}
                stream: {type: boolean}
                tools: {type: array, minItems: 1, items: {$ref: "#/components/schemas/Tool"}}
                messages: {type: array, minItems: 1, items: {$ref: "#/components/schemas/Message"}}
components:
  schemas:
    Name: {type: string, pattern: "^[a-zA-Z0-9_-]{1,64}$"}
    Tool:
      type: object
      required: [name, description, input_schema]
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
        description: {type: string}
        defer_loading: {type: boolean}
        input_schema:
          type: object
          required: [type]
          additionalProperties: false
          properties:
            type: {const: object}
            properties:
              type: object
              additionalProperties:
                type: object
                required: [type]
                additionalProperties: false
                properties: {type: {enum: [string, integer, boolean]}}
    Message:
      type: object
      required: [role, content]
      additionalProperties: false
      properties:
        role: {enum: [user, assistant, system]}
        content: {type: array, minItems: 1, items: {$ref: "#/components/schemas/Block"}}
    Block:
      oneOf:
        - type: object
          required: [type, text]
          additionalProperties: false
          properties: {type: {const: text}, text: {type: string}}
        - type: object
          required: [type, id, name, input]
          additionalProperties: false
          properties:
            type: {const: tool_use}
            id: {type: string}
            name: {$ref: "#/components/schemas/Name"}
            input: {const: {}}
        - type: object
          required: [type, tool_use_id, content]
          additionalProperties: false
          properties: {type: {const: tool_result}, tool_use_id: {type: string}, content: {type: string}}
        - type: object
          required: [type, tool]
          additionalProperties: false
          properties:
            type: {enum: [tool_addition, tool_removal]}
            tool:
              type: object
              required: [type, name]
              additionalProperties: false
              properties: {type: {const: tool_reference}, name: {$ref: "#/components/schemas/Name"}}
