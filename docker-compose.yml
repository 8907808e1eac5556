# One server on port 2567:
#   docker compose up
# Caddy with TLS, two game processes, Redis and PostgreSQL (see docs/cluster.md):
#   docker compose --env-file secrets.env --profile cluster up

x-game: &game
  build: .
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  stop_grace_period: 45s

x-settings: &settings
  DUSKHOLD_NAME: ${DUSKHOLD_NAME:-}
  DUSKHOLD_PASSWORD: ${DUSKHOLD_PASSWORD:-}
  DUSKHOLD_ADMIN_TOKEN: ${DUSKHOLD_ADMIN_TOKEN:-}
  DUSKHOLD_MAX_ROOMS: ${DUSKHOLD_MAX_ROOMS:-}
  DUSKHOLD_FIGURES: ${DUSKHOLD_FIGURES:-}

x-cluster-game: &cluster-game
  <<: *game
  profiles: [cluster]
  networks: [front, back]
  depends_on:
    redis: { condition: service_healthy }
    postgres: { condition: service_healthy }

# No secret has a default. Without its own, each of the game, Redis and PostgreSQL refuses to start.
x-cluster-settings: &cluster-settings
  <<: *settings
  DUSKHOLD_REDIS_URL: redis://:${REDIS_PASSWORD:-}@redis:6379
  DUSKHOLD_DATABASE_URL: postgres://duskhold:${POSTGRES_PASSWORD:-}@postgres/duskhold
  # Only the proxy can reach these processes from outside.
  DUSKHOLD_TRUST_PROXY: uniquelocal
  DUSKHOLD_DRAIN_SECONDS: '5'

services:
  game:
    <<: *game
    # On by default, through .env. With no profile it would run beside the cluster too, and publish its port.
    profiles: [single]
    environment:
      <<: *settings
      DUSKHOLD_PUBLIC_URL: ${DUSKHOLD_PUBLIC_URL:-}
      DUSKHOLD_TRUST_PROXY: ${DUSKHOLD_TRUST_PROXY:-}
    ports: ['2567:2567']
    volumes: ['data:/home/node/data']

  proxy:
    image: caddy:2-alpine
    profiles: [cluster]
    restart: unless-stopped
    environment:
      DUSKHOLD_DOMAIN: ${DUSKHOLD_DOMAIN:-localhost}
      DUSKHOLD_PATH: ${DUSKHOLD_PATH:-}
    networks: [front]
    ports: ['80:80', '443:443']
    volumes: ['./Caddyfile:/etc/caddy/Caddyfile:ro', 'certificates:/data']

  game1:
    <<: *cluster-game
    environment:
      <<: *cluster-settings
      DUSKHOLD_PROCESS_NAME: game1
    volumes: ['game1:/home/node/data']

  game2:
    <<: *cluster-game
    environment:
      <<: *cluster-settings
      DUSKHOLD_PROCESS_NAME: game2
    volumes: ['game2:/home/node/data']

  redis:
    image: redis:7-alpine
    profiles: [cluster]
    restart: unless-stopped
    user: redis
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:-}
    # It holds nothing that the game processes do not write again.
    command: [sh, -c, 'exec redis-server --save "" --requirepass "$${REDISCLI_AUTH:?Set REDIS_PASSWORD}"']
    networks: [back]
    healthcheck:
      test: [CMD-SHELL, 'redis-cli ping | grep -q PONG']
      interval: 3s
      retries: 20

  postgres:
    image: postgres:17-alpine
    profiles: [cluster]
    restart: unless-stopped
    environment:
      POSTGRES_USER: duskhold
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    networks: [back]
    volumes: ['saves:/var/lib/postgresql/data']
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, duskhold]
      interval: 3s
      retries: 20

networks:
  front:
  back:
    internal: true

volumes:
  data:
  certificates:
  game1:
  game2:
  saves:
