"""HTTP tools made from an OpenAPI 3 document."""
