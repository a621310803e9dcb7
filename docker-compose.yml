# Wherein for a firm. docs/firm.md says what goes in .env.
name: wherein

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  networks: [inside]
  logging:
    driver: local

x-settings: &settings
  WHEREIN_DATABASE_URL: postgresql://wherein:${POSTGRES_PASSWORD:?make one with openssl rand -hex 24}@postgres:5432/wherein
  WHEREIN_BROKER_URL: redis://:${REDIS_PASSWORD:?make one with openssl rand -hex 24}@redis:6379/0
  WHEREIN_SIGN_IN: ${WHEREIN_SIGN_IN:-tokens}
  WHEREIN_OIDC_ISSUER: ${WHEREIN_OIDC_ISSUER:-}
  WHEREIN_OIDC_CLIENT_ID: ${WHEREIN_OIDC_CLIENT_ID:-}
  WHEREIN_REQUESTS_PER_MINUTE: ${WHEREIN_REQUESTS_PER_MINUTE:-}
  WHEREIN_LEASE_SECONDS: ${WHEREIN_LEASE_SECONDS:-}
  WHEREIN_STYLE_NOUN: ${WHEREIN_STYLE_NOUN:-}
  WHEREIN_STYLE_VOICE: ${WHEREIN_STYLE_VOICE:-}
  WHEREIN_STYLE_BOLD_NUMERALS: ${WHEREIN_STYLE_BOLD_NUMERALS:-}
  WHEREIN_ENGINE: ${WHEREIN_ENGINE:-composer}
  WHEREIN_ENGINE_KEY: ${WHEREIN_ENGINE_KEY:?make one with openssl rand -hex 24}
  MALLOC_ARENA_MAX: "2" # Otherwise each thread keeps the memory of its largest upload.
  OMP_NUM_THREADS: "1" # The work is spread over processes instead.

x-wherein: &wherein
  <<: *confined
  build: .
  user: "10001"
  init: true
  tmpfs: [/tmp] # where uploads are spooled, so they never reach a disk
  environment: *settings
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

x-worker: &worker
  <<: *wherein
  cpu_shares: 128 # of the usual 1024: typing comes first
  stop_grace_period: 1m # A job that takes longer goes on in the next worker.
  healthcheck:
    test: [CMD-SHELL, "find $$WHEREIN_HOME/worker-alive -mmin -1 | grep -q ."]
    interval: 30s
    start_period: 1m

# Replicas of one service would all take the same GPU, so each card has a service of its own.
x-vllm: &vllm
  <<: *confined
  image: vllm/vllm-openai:v0.32.0
  user: "2000:0"
  read_only: false # It compiles kernels when it starts.
  shm_size: 8gb
  command: [/model, --served-model-name, wherein, --max-model-len, "8192"]
  volumes: ["${MODEL_FOLDER:-./deploy/model}:/model:ro"]
  environment:
    VLLM_API_KEY: ${WHEREIN_ENGINE_KEY:?}
    VLLM_NO_USAGE_STATS: "1"
    HF_HUB_OFFLINE: "1"
    HOME: /tmp
    USER: vllm
  healthcheck:
    test: [CMD, python3, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/health')"]
    interval: 30s
    start_period: 15m

services:
  proxy:
    <<: *confined
    image: nginxinc/nginx-unprivileged:1.28.0-alpine
    user: "101"
    ports: ["${HTTPS_PORT:-443}:8443"]
    networks: [outside]
    tmpfs: [/tmp]
    volumes: ["./deploy/nginx.conf:/etc/nginx/nginx.conf:ro"]
    secrets: [tls.crt, tls.key]
    depends_on:
      api: { condition: service_healthy }
    healthcheck:
      test: [CMD, curl, -fsk, "https://127.0.0.1:8443/healthz"]
      interval: 30s

  api:
    <<: *wherein
    command: [wherein, serve]
    environment:
      <<: *settings
      WHEREIN_HOST: 0.0.0.0
    networks: [inside, outside] # It fetches Entra's keys.
    deploy:
      replicas: ${API_REPLICAS:-2}
    stop_grace_period: 30s
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import ssl, urllib.request as u; u.urlopen("https://localhost:7112/readyz", context=ssl._create_unverified_context())
      interval: 15s
      start_period: 1m

  # Someone is waiting for each of these jobs, so batches have a worker apart.
  worker:
    <<: *worker
    command: [wherein, worker, description, drawings, --concurrency, "${WORKER_CONCURRENCY:-4}"]

  batch-worker:
    <<: *worker
    command: [wherein, worker, checks, --concurrency, "1"]

  migrate:
    <<: *wherein
    command: [wherein, admin, migrate]
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    <<: *confined
    image: postgres:15.14-bookworm
    user: postgres
    # An error's details would quote the row.
    command: [postgres, -c, log_error_verbosity=terse, -c, max_connections=300]
    environment:
      POSTGRES_USER: wherein
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    tmpfs: [/tmp, "/var/run/postgresql:mode=1777"]
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, wherein]
      interval: 5s
      start_period: 1m

  # It holds only job ids, which are sent again if they are lost, so it saves nothing.
  redis:
    <<: *confined
    image: redis:7.4.6-alpine
    user: redis
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?}
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s

  vllm-1:
    <<: *vllm
    profiles: [gpu-1]
    deploy:
      resources:
        reservations:
          devices: [{ driver: nvidia, device_ids: ["0"], capabilities: [gpu] }]

  vllm-2:
    <<: *vllm
    profiles: [gpu-2]
    deploy:
      resources:
        reservations:
          devices: [{ driver: nvidia, device_ids: ["1"], capabilities: [gpu] }]

networks:
  outside:
  inside:
    internal: true

volumes:
  database:

secrets:
  tls.crt:
    file: ${TLS_CERTIFICATE:?the path of the server's certificate chain}
  tls.key:
    file: ${TLS_KEY:?the path of its key}
