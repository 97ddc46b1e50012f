# Not yet built by the project's tests. Build from the repository's root:
#   docker build -f deploy/Dockerfile -t handoff .
FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1 HANDOFF_DATA_DIR=/data HF_HOME=/data/models

COPY requirements.txt /source/
RUN pip install -r /source/requirements.txt
COPY . /source/
RUN pip install -c /source/requirements.txt "/source[s3]" \
    && useradd --create-home handoff && install -d -o handoff -m 700 /data

USER handoff
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=60s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["handoff", "start", "--host", "0.0.0.0"]
