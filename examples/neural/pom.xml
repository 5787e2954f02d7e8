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

  <artifactId>neural</artifactId>
  <name>Ferdos neural player</name>
  <description>A plug-in jar that plays by an ONNX model.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.ferdos</groupId>
      <artifactId>ferdos-ai</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>io.github.ferdos</groupId>
      <artifactId>ferdos-classics</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.microsoft.onnxruntime</groupId>
      <artifactId>onnxruntime</artifactId>
      <version>1.20.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/neural.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <includes>
                  <include>com.microsoft.onnxruntime:*</include>
                </includes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>com.microsoft.onnxruntime:*</artifact>
                  <excludes>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <!-- Debugging symbols are most of its bytes. -->
                    <exclude>**/*.pdb</exclude>
                    <exclude>**/*.dSYM/**</exclude>
                  </excludes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
