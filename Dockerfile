# From Node 22 on, the SQLite driver needs no compiler.
FROM node:22-slim AS build
WORKDIR /src
COPY . .
RUN npm pack --pack-destination /tmp \
 && npm install --global --prefix /opt/queue-inspector --ignore-scripts /tmp/queue-inspector-*.tgz \
 && rm -rf /opt/queue-inspector/lib/node_modules/queue-inspector/node_modules/better-sqlite3

# The demo runs from the checkout, with a Redis of its own.
FROM build AS demo
RUN apt-get update \
 && apt-get install -y --no-install-recommends redis-server \
 && rm -rf /var/lib/apt/lists/*
USER node
CMD ["node", "scripts/demo.mjs", "--host", "0.0.0.0"]

FROM node:22-slim
COPY --from=build /opt/queue-inspector /opt/queue-inspector
RUN install -d -o node -g node -m 700 /data
ENV PATH=/opt/queue-inspector/bin:$PATH \
    QUEUE_INSPECTOR_HOST=0.0.0.0 \
    QUEUE_INSPECTOR_DATA_DIR=/data
# The user `node`, by number so that Kubernetes can tell it is not root.
USER 1000:1000
VOLUME /data
EXPOSE 4747
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${Number(process.env.QUEUE_INSPECTOR_PORT) || 4747}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["queue-inspector"]
