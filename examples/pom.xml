<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.ferdos</groupId>
    <artifactId>ferdos-parent</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>ferdos-examples</artifactId>
  <packaging>pom</packaging>
  <name>Ferdos examples</name>
  <description>Programs and plug-ins written against the public API.</description>

  <modules>
    <module>custom-variant</module>
    <module>custom-strategy</module>
    <module>app</module>
    <module>benchmarks</module>
    <module>integration</module>
  </modules>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <profiles>
    <!-- On request, since ONNX Runtime is a download of 90 MB. -->
    <profile>
      <id>neural</id>
      <modules>
        <module>neural</module>
      </modules>
    </profile>
  </profiles>
</project>
