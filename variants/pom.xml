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

  <artifactId>ferdos-variants</artifactId>
  <name>Ferdos variants</name>
  <description>The normal, handicap and misère rules of the rectangle game.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.ferdos</groupId>
      <artifactId>ferdos-core</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
