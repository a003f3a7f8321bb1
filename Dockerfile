FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /build
COPY . .
RUN mvn -B -q package -Dmaven.test.skip=true -pl portent-app -am \
    && jar xf portent-app/target/portent-*.zip \
    && mv "$(basename portent-app/target/portent-*.zip .zip)" /opt/portent \
    && chmod +x /opt/portent/bin/portent

FROM eclipse-temurin:17-jre
# Training's trees need libgomp.
RUN apt-get update \
    && apt-get install -y --no-install-recommends libgomp1 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /data --create-home portent
COPY --from=build /opt/portent /opt/portent
RUN /opt/portent/bin/portent --version
USER portent
ENV PORTENT_HOME=/data JAVA_OPTS=-XX:MaxRAMPercentage=60
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/opt/portent/bin/portent"]
CMD ["serve", "--host", "0.0.0.0"]
