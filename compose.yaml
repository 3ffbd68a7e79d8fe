# One machine. See docs/hosting.md.
services:
  shadowdrop:
    build: .
    restart: unless-stopped
    ports:
      - "${PORT:-3000}:3000"
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-}
      TRUST_PROXY: ${TRUST_PROXY:-}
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
    volumes:
      - data:/data

volumes:
  data:
