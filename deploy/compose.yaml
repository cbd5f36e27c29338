name: upcard

services:
  upcard:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      # A path of the host's, in .env, would be outside the volume.
      DATABASE_PATH: /var/lib/upcard/upcard.db
    volumes:
      - data:/var/lib/upcard
    init: true
    restart: unless-stopped
    stop_grace_period: 20s
    logging:
      driver: local

volumes:
  data:
