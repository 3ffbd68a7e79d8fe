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
    volumes:
      - data:/data

volumes:
  data:
