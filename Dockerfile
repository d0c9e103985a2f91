FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /app && /app/bin/pip install --constraint /source/constraints.txt /source

FROM python:3.13-slim
COPY --from=build /app /app
RUN useradd --create-home tarneeb && install -d -o tarneeb /data
USER tarneeb
VOLUME /data
ENV TARNEEB_HOST=0.0.0.0 TARNEEB_DATABASE=sqlite:////data/tarneeb.db
EXPOSE 8041
CMD ["/app/bin/tarneeb", "serve"]
