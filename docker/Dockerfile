# Build from the project's root: docker build -f docker/Dockerfile .
FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/framegraph \
    && /opt/framegraph/bin/pip install --no-cache-dir /source

FROM python:3.13-slim
COPY --from=build /opt/framegraph /opt/framegraph
RUN useradd --create-home --uid 1000 framegraph \
    && install -d -o framegraph -g framegraph /var/lib/framegraph /data
ENV PATH=/opt/framegraph/bin:$PATH \
    FRAMEGRAPH_HOME=/var/lib/framegraph/home \
    FRAMEGRAPH_CACHE=/var/lib/framegraph/cache \
    FRAMEGRAPH_DATA=/data \
    HF_HOME=/var/lib/framegraph/cache/huggingface
USER 1000
WORKDIR /home/framegraph
VOLUME /var/lib/framegraph
EXPOSE 8501
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8501/_stcore/health', timeout=4)"]
ENTRYPOINT ["framegraph"]
# All of the container's addresses; Compose publishes the port on the host's loopback alone.
CMD ["up", "--address", "0.0.0.0", "--port", "8501"]
