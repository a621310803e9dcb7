FROM node:22.19.0-bookworm-slim AS node

FROM python:3.11.13-slim-bookworm AS build
# Node builds the task pane into the wheel.
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
COPY . /source
RUN python -m venv /opt/wherein && /opt/wherein/bin/pip install --no-cache-dir "/source[firm]"
# Fetched now, since the workers have no way out to the internet.
RUN HF_HOME=/opt/wherein/models /opt/wherein/bin/python -c \
    "from wherein.engines.encoder import load_encoder; load_encoder()" \
    && chmod -R a+rX /opt/wherein/models

FROM python:3.11.13-slim-bookworm
RUN useradd --uid 10001 --no-create-home --home-dir /tmp wherein
COPY --from=build /opt/wherein /opt/wherein
ENV PATH=/opt/wherein/bin:$PATH \
    HF_HOME=/opt/wherein/models \
    HF_HUB_OFFLINE=1 \
    WHEREIN_HOME=/tmp/wherein
USER 10001
CMD ["wherein", "serve"]
