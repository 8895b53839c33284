# From the repository's root: docker build -f deploy/Dockerfile -t tafel .
FROM python:3.11-slim AS build
WORKDIR /source
RUN python -m venv /opt/tafel
COPY requirements/base.txt requirements/
RUN /opt/tafel/bin/pip install --no-cache-dir -r requirements/base.txt
COPY pyproject.toml hatch_build.py README.md LICENSE NOTICES.md ./
COPY accounts accounts
COPY config config
COPY docs/playing*.md docs/
COPY games games
COPY templates templates
RUN /opt/tafel/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
RUN useradd --system --uid 999 tafel && install -d -o tafel -m 700 /data
COPY --from=build /opt/tafel /opt/tafel
ENV PATH=/opt/tafel/bin:$PATH TAFEL_DATA=/data TAFEL_LOG=json PYTHONUNBUFFERED=1
USER tafel
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["tafel", "serve", "--host", "0.0.0.0", "--port", "8000"]
