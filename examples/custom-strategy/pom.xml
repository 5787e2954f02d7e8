<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.ferdos</groupId>
    <artifactId>ferdos-examples</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>custom-strategy</artifactId>
  <name>Ferdos example players</name>
  <description>A plug-in jar with two players.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.ferdos</groupId>
      <artifactId>ferdos-ai</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>io.github.ferdos</groupId>
      <artifactId>ferdos-variants</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
  </build>
</project>
