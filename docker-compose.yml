services:
  redis:
    image: redis:7-alpine
    command: redis-server --appendonly yes --maxmemory-policy noeviction
    ports: ['127.0.0.1:${REDIS_HOST_PORT:-6379}:6379']
    volumes: [redis:/data]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
    restart: unless-stopped

  console:
    build: .
    environment:
      REDIS_URL: redis://redis:6379
    ports: ['127.0.0.1:4747:4747']
    volumes: [console:/data]
    depends_on:
      redis:
        condition: service_healthy
    restart: unless-stopped

  demo:
    profiles: [demo]
    build:
      context: .
      target: demo
    init: true
    environment:
      QUEUE_INSPECTOR_PORT: 4748
    ports: ['127.0.0.1:4748:4748']

  postgres:
    profiles: [replicas]
    image: postgres:15-alpine
    environment:
      POSTGRES_USER: inspector
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-inspector}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, inspector]
      interval: 5s
    restart: unless-stopped

  replica-1: &replica
    profiles: [replicas]
    build: .
    environment:
      REDIS_URL: redis://redis:6379
      QUEUE_INSPECTOR_DATABASE_URL: postgres://inspector@postgres/inspector
      PGPASSWORD: ${POSTGRES_PASSWORD:-inspector}
    ports: ['127.0.0.1:4749:4747']
    depends_on:
      redis:
        condition: service_healthy
      postgres:
        condition: service_healthy
    restart: unless-stopped

  replica-2:
    <<: *replica
    ports: ['127.0.0.1:4750:4747']

volumes:
  postgres:
  redis:
  console:
