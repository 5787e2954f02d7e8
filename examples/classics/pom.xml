<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.ferdos</groupId>
    <artifactId>ferdos-parent</artifactId>
    <version>0.4.0</version>
    <relativePath>../..</relativePath>
  </parent>

  <artifactId>ferdos-classics</artifactId>
  <name>Ferdos classics</name>
  <description>Well-known games by name, from tic-tac-toe to Hex and Othello.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.ferdos</groupId>
      <artifactId>ferdos-core</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.ferdos</groupId>
      <artifactId>ferdos-ai</artifactId>
      <scope>test</scope>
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
