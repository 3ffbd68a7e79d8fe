FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
# Packing builds first. The package holds the bundled server and web app, and needs only SQLite beside it.
RUN npm pack

FROM node:22-bookworm-slim
COPY --from=build /source/shadowdrop-*.tgz /opt/
RUN npm install --global --ignore-scripts /opt/shadowdrop-*.tgz \
  && npm cache clean --force \
  && install -d -o node -g node /data
USER node
WORKDIR /data
ENV NODE_ENV=production DATA_DIR=/data NODE_OPTIONS=--max-semi-space-size=64
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s CMD ["node", "-e", \
  "fetch(`http://127.0.0.1:${process.env.PORT || 3000}/readyz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["shadowdrop"]
