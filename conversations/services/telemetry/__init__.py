"""What an operator sees from outside: OpenTelemetry traces and Prometheus metrics. See docs/monitoring.md."""
