<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.portent</groupId>
    <artifactId>portent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>portent-benchmark</artifactId>
  <description>Times every feature. It is no part of the product.</description>

  <dependencies>
    <dependency>
      <groupId>dev.portent</groupId>
      <artifactId>portent-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
  </dependencies>
</project>
