# The two images of compose.yaml. Neither runs as root. See docs/host/hosting.md.

FROM caddy:2 AS caddy
# A new volume takes its owner from the folder that it covers.
RUN mkdir /certificates && chown 10002:10002 /certificates
COPY Caddyfile /etc/caddy/Caddyfile
ENV XDG_DATA_HOME=/certificates XDG_CONFIG_HOME=/certificates
USER 10002:10002
CMD ["caddy", "run", "--config", "/etc/caddy/Caddyfile"]

FROM python:3.13-slim AS saucer
COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN python -m venv /opt/saucer && /opt/saucer/bin/pip install --no-cache-dir /source
RUN mkdir /data && chown 10001:10001 /data
ENV PATH=/opt/saucer/bin:$PATH SAUCER_DB=/data/saucer.db SAUCER_HOST=0.0.0.0 SAUCER_PORT=7282
USER 10001:10001
VOLUME /data
EXPOSE 7282
HEALTHCHECK --start-period=30s --timeout=10s CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['SAUCER_PORT'])); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["saucer", "serve", "--no-browser"]
