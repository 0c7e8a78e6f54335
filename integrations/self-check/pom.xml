<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.greph</groupId>
    <artifactId>greph-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <!-- The plugin is built from the modules that it checks, so it can run only in a module that comes after them. -->
  <artifactId>greph-self-check</artifactId>
  <packaging>pom</packaging>
  <description>Holds Greph's own sources to the rules in .mvn/rules</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <!-- It gives the rules their types. -->
  <dependencies>
    <dependency>
      <groupId>dev.greph</groupId>
      <artifactId>greph-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.greph</groupId>
        <artifactId>greph-maven-plugin</artifactId>
        <version>${project.version}</version>
        <configuration>
          <rules>.mvn/rules</rules>
          <paths>
            <path>../../greph-core/src/main</path>
            <path>../../greph-cli/src/main</path>
            <path>../maven/src/main</path>
          </paths>
        </configuration>
        <executions>
          <execution>
            <!-- Without a phase, Maven would load the plugin to ask for one, even in a run that stops before building it. -->
            <phase>verify</phase>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
