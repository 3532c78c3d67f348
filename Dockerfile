# From a checkout:   docker build --tag evenhand:0.1.0 .
# With no network:   make wheels && docker build --build-arg WHEELS=folder --tag evenhand:0.1.0 .
# Docker needs BuildKit, and Buildah 1.28 needs --build-arg WHEELS=checkout spelt out. BASE needs Python 3.11 or
# later with glibc; run `make wheels` on its Python version and processor.
# With no arguments the image runs `evenhand up`, on a volume at /data.
ARG BASE=python:3.11-slim-bookworm
ARG NODE_BASE=node:22-bookworm-slim
ARG WHEELS=checkout

FROM ${NODE_BASE} AS node

FROM ${BASE} AS checkout
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
COPY . /source
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm \
    && python -m venv /builder \
    && /builder/bin/pip wheel --no-cache-dir --constraint /source/requirements.lock --wheel-dir /wheels /source

FROM scratch AS folder
COPY build/wheels /wheels

FROM ${WHEELS} AS wheels

FROM ${BASE}
# pip compiles the bytecode here, as a read-only root could not keep it later.
RUN --mount=type=bind,from=wheels,source=/wheels,target=/wheels \
    python -m venv /opt/evenhand \
    && /opt/evenhand/bin/pip install --quiet --no-cache-dir --no-index --find-links /wheels evenhand \
    && install --directory --owner 10001 --group 10001 /data
ENV PATH=/opt/evenhand/bin:/usr/local/bin:/usr/bin:/bin PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /data
EXPOSE 8080 8081
ENTRYPOINT ["evenhand"]
CMD ["up", "--data", "/data", "--host", "0.0.0.0"]
