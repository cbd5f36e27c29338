# From the top folder: docker build -f deploy/Dockerfile -t upcard .
FROM python:3.13-slim

WORKDIR /opt/upcard
COPY pyproject.toml constraints.txt requirements.txt README.md LICENSE ./
COPY bot bot
COPY cogs cogs
COPY data data
RUN pip install --no-cache-dir -r requirements.txt \
    && useradd --uid 10001 --no-create-home --home-dir /var/lib/upcard upcard \
    && install -d -o upcard -g upcard -m 700 /var/lib/upcard

# This puts the default database in the volume, even if an env file has an empty DATABASE_PATH.
ENV XDG_DATA_HOME=/var/lib
USER 10001
WORKDIR /var/lib/upcard
VOLUME /var/lib/upcard
HEALTHCHECK --interval=60s --timeout=20s --start-period=120s CMD ["upcard", "health"]
ENTRYPOINT ["upcard"]
CMD ["run"]
