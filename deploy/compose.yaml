# Two workers, PostgreSQL, Redis, and Caddy for automatic HTTPS. Not yet run by the project's tests.
# Copy env.example to .env, fill it in, then: docker compose up --build --detach
name: handoff

x-handoff: &handoff
  build: {context: .., dockerfile: deploy/Dockerfile}
  env_file: .env
  environment:
    DATABASE_URL: postgres://handoff:${POSTGRES_PASSWORD:?}@postgres/handoff
    REDIS_URL: redis://redis
    HANDOFF_SECRET_KEY: ${HANDOFF_SECRET_KEY:?}
    HANDOFF_URL: https://${DOMAIN:?}
    HANDOFF_HTTPS: "true"
    HANDOFF_TRUSTED_PROXIES: 172.30.80.0/24
  volumes: [data:/data]

services:
  migrate:
    <<: *handoff
    command: handoff migrate
    healthcheck: {disable: true}
    depends_on:
      postgres: {condition: service_healthy}

  worker:
    <<: *handoff
    command: handoff serve --host 0.0.0.0
    deploy: {replicas: 2}
    restart: unless-stopped
    stop_grace_period: 40s  # running turns get 25 s to finish
    depends_on:
      migrate: {condition: service_completed_successfully}
      redis: {condition: service_started}

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      DOMAIN: ${DOMAIN:?}
      CDN_RANGES: ${CDN_RANGES:-}
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: handoff
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username handoff
      interval: 5s
      retries: 12
    volumes: [database:/var/lib/postgresql/data]

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]  # it holds nothing worth keeping

networks:
  default:
    ipam:
      config: [{subnet: 172.30.80.0/24}]

volumes:
  certificates:
  data:
  database:
