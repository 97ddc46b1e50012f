openapi: 3.0.3
info: {title: Shop, version: "1"}
servers:
  - url: /{version}
    variables: {version: {default: v2}}
security: [{key: []}]
paths:
  /orders/{id}:
    parameters:
      - {name: id, in: path, required: true, schema: {type: integer, minimum: 0, exclusiveMinimum: true}}
    put:
      operationId: orders/update
      summary: Change an order.
      parameters:
        - {name: "notify[by]", in: query, explode: false, schema: {type: array, items: {type: string}}}
        - {name: X-Trace, in: header, schema: {type: string}}
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Order"}
    head: {}
  /photos:
    post:
      operationId: addPhoto
      requestBody: {content: {multipart/form-data: {}}}
  /stock:
    get:
      security: []
  /elsewhere:
    get:
      operationId: elsewhere
      parameters: [{$ref: "other.yaml#/Page"}]
components:
  securitySchemes:
    key: {type: apiKey, in: header, name: X-Key}
  schemas:
    Order:
      allOf:
        - properties:
            id: {type: string}
            created: {type: string, readOnly: true}
          required: [created]
        - properties:
            country: {type: string, enum: [NO, SE], nullable: true}
            replaces: {$ref: "#/components/schemas/Order"}
          required: [country]
