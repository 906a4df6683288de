# Saucer behind Caddy, which gets a certificate for SAUCER_DOMAIN. See docs/host/hosting.md.

name: saucer

x-service: &service
  restart: unless-stopped
  init: true
  stop_grace_period: 20s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

services:
  saucer:
    <<: *service
    build: { context: ., target: saucer }
    environment:
      SAUCER_ALLOW_HOST: &domain ${SAUCER_DOMAIN:?Name this server in the file .env, as in SAUCER_DOMAIN=games.example.org}
      # Docker picks Caddy's address from these. Never publish this service's port: whoever could
      # reach it from such an address could claim to be any client.
      SAUCER_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      # These are passed on from .env, if it has them.
      SAUCER_KEEP_DAYS:
      SAUCER_CLASSES:
      SAUCER_UNLIMITED:
      SAUCER_PATIENCE:
    volumes: ["games:/data"]

  caddy:
    <<: *service
    build: { context: ., target: caddy }
    depends_on: [saucer]
    environment:
      SAUCER_DOMAIN: *domain
    # The image's program asks for this capability, and does not start without it.
    cap_add: [NET_BIND_SERVICE]
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 0
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["certificates:/certificates"]

volumes:
  games:
  certificates:
