# docs/hosting.md says how to use this.
name: tafel

x-tafel: &tafel
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  restart: unless-stopped
  environment:
    TAFEL_URL: ${TAFEL_URL:?Set it in .env}
    DATABASE_URL: postgres://tafel:${POSTGRES_PASSWORD:?Set it in .env}@postgres:5432/tafel
    REDIS_URL: redis://redis:6379/0
    EMAIL_URL: ${EMAIL_URL:-}
    TAFEL_MAIL_FROM: ${TAFEL_MAIL_FROM:-}
    TAFEL_ANNOUNCE_URLS: ${TAFEL_ANNOUNCE_URLS:-}
    TAFEL_PUSH_SERVICES: ${TAFEL_PUSH_SERVICES:-}
    TAFEL_OIDC_URL: ${TAFEL_OIDC_URL:-}
    TAFEL_OIDC_CLIENT_ID: ${TAFEL_OIDC_CLIENT_ID:-}
    TAFEL_OIDC_SECRET: ${TAFEL_OIDC_SECRET:-}
    TAFEL_OIDC_NAME: ${TAFEL_OIDC_NAME:-}
    TAFEL_PROXIES: 172.30.83.2
  volumes:
    - data:/data
  logging: &logging
    driver: local

x-web: &web
  <<: *tafel
  command: [tafel, serve, --host, 0.0.0.0, --port, "8000"]
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]
    interval: 5s
    # The first start after an upgrade backs up and migrates.
    start_period: 6h
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_started}

x-after-migrations: &after-migrations
  <<: *tafel
  depends_on:
    web1: {condition: service_healthy}

services:
  # A process answers to its own hostname, by which the proxy checks it.
  web1: {<<: *web, hostname: web1}
  web2: {<<: *web, hostname: web2}
  worker:
    <<: *after-migrations
    command: [tafel, worker, --processes, "2"]
  beat:
    <<: *after-migrations
    command: [tafel, beat]

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: tafel
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tafel]
      interval: 2s
      start_period: 60s
    volumes:
      - database:/var/lib/postgresql/data
    logging: *logging

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]
    logging: *logging

  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      TAFEL_URL: ${TAFEL_URL:?Set it in .env}
      TAFEL_UPSTREAMS: web1:8000 web2:8000
    ports: ["80:80", "443:443"]
    networks:
      default: {ipv4_address: 172.30.83.2}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging: *logging

networks:
  default:
    ipam:
      # The others get addresses from the upper half, so that none can take the proxy's.
      config: [{subnet: 172.30.83.0/24, ip_range: 172.30.83.128/25}]

volumes:
  certificates:
  data:
  database:
