# Several nodes behind nginx, with Redis and PostgreSQL. See docs/cluster.md.
name: shadowdrop-cluster

services:
  balancer:
    image: nginx:stable
    restart: unless-stopped
    ports:
      - "${PORT:-3000}:80"
    configs:
      - source: balancer
        target: /etc/nginx/nginx.conf
    depends_on:
      - node

  node:
    build: .
    restart: unless-stopped
    deploy:
      replicas: 2
    environment:
      REDIS_URL: redis://:${STORAGE_PASSWORD:?Set it to letters and digits, such as those from openssl rand -hex 16}@redis
      DATABASE_URL: postgres://shadowdrop:${STORAGE_PASSWORD}@postgres/shadowdrop
      PUBLIC_URL: ${PUBLIC_URL:-}
      # Only the balancer can reach a node, and it overwrites the forwarding headers.
      TRUST_PROXY: "true"
      ALLOWED_ORIGINS: ${ALLOWED_ORIGINS:-}
      FRAME_ORIGINS: ${FRAME_ORIGINS:-}
      RELAY_POLL_INTERVAL_MS: ${RELAY_POLL_INTERVAL_MS:-}
      ROOM_RETENTION_DAYS: ${ROOM_RETENTION_DAYS:-}
      REPLAY_RETENTION_DAYS: ${REPLAY_RETENTION_DAYS:-}
      LIMIT_SCALE: ${LIMIT_SCALE:-}
      MAX_MATCHES: ${MAX_MATCHES:-}
      OFFLINE_COPY: ${OFFLINE_COPY:-}
      METRICS_PORT: ${METRICS_PORT:-}
      METRICS_HOST: ${METRICS_HOST:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
    depends_on:
      redis:
        condition: service_healthy
      postgres:
        condition: service_healthy

  redis:
    image: redis:7
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction --requirepass ${STORAGE_PASSWORD}
    environment:
      REDISCLI_AUTH: ${STORAGE_PASSWORD}
    healthcheck:
      test: redis-cli ping | grep PONG
      interval: 2s
      retries: 60
    volumes:
      - redis:/data

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: shadowdrop
      POSTGRES_PASSWORD: ${STORAGE_PASSWORD}
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username shadowdrop
      interval: 2s
      retries: 60
    volumes:
      - postgres:/var/lib/postgresql/data

configs:
  balancer:
    content: |
      worker_processes auto;
      # Each player or spectator takes two connections. The image's own 1024 would stop at 511 people.
      worker_rlimit_nofile 32768;
      events {
        worker_connections 16384;
      }
      http {
        server {
          listen 80;
          client_max_body_size 16m;
          # A name in a variable is looked up again, so nginx follows the nodes as they come and go.
          resolver 127.0.0.11 valid=2s;
          set $$nodes node:3000;
          location / {
            proxy_pass http://$$nodes;
            proxy_connect_timeout 1s;
            proxy_http_version 1.1;
            proxy_set_header Upgrade $$http_upgrade;
            proxy_set_header Connection $$http_connection;
            proxy_set_header Host $$http_host;
            proxy_set_header X-Forwarded-Host $$http_host;
            proxy_set_header X-Forwarded-For $$remote_addr;
            proxy_set_header X-Forwarded-Proto $$scheme;
          }
        }
      }

volumes:
  redis:
  postgres:
