# One team on two workers. docs/guides/several-machines.md explains it.

x-worker: &worker
  build:
    context: ../..
    dockerfile: examples/several-machines/Dockerfile
  # Passes signals on, so that live runs get their 30 seconds.
  init: true
  stop_grace_period: 45s
  restart: unless-stopped
  environment:
    TEAM_DATABASE_URL: postgres://team:${POSTGRES_PASSWORD:?choose one of letters and digits}@postgres/team
    OPENAI_API_KEY: ${OPENAI_API_KEY:?the workers need your key}
  depends_on:
    postgres:
      condition: service_healthy

services:
  postgres:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: team
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose one of letters and digits}
    volumes:
      - database:/var/lib/postgresql
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=team]
      interval: 2s
      retries: 30

  # A worker keeps its name and its home when it is recreated, and so finds its worktrees again.
  worker-1:
    <<: *worker
    hostname: worker-1
    volumes:
      - ./teammates.yaml:/home/node/teammates.yaml:ro
      - worker-1:/home/node

  worker-2:
    <<: *worker
    hostname: worker-2
    volumes:
      - ./teammates.yaml:/home/node/teammates.yaml:ro
      - worker-2:/home/node

volumes:
  database:
  worker-1:
  worker-2:
