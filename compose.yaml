# Hamzaban on PostgreSQL, behind Caddy, which gets a certificate. Put DOMAIN and POSTGRES_PASSWORD in .env.
x-hamzaban: &hamzaban
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on:
    database: { condition: service_healthy }
  environment:
    DATABASE_URL: postgres://hamzaban:${POSTGRES_PASSWORD:?}@database/hamzaban
    HAMZABAN_URL: https://${DOMAIN:?}
    HAMZABAN_PROXIES: 1
  volumes: [hamzaban:/data]

services:
  server:
    <<: *hamzaban
    command: serve --no-jobs
  worker:
    <<: *hamzaban
    command: worker
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: hamzaban
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U hamzaban
      interval: 5s
      retries: 20
    volumes: [database:/var/lib/postgresql/data]
  proxy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN:?} --to server:8080
    ports: ['80:80', '443:443']
    volumes: [certificates:/data]

volumes:
  hamzaban:
  database:
  certificates:
