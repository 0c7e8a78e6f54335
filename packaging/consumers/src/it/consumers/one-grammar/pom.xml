<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>example</groupId>
    <artifactId>consumers</artifactId>
    <version>1</version>
  </parent>

  <artifactId>one-grammar</artifactId>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>dev.greph</groupId>
      <artifactId>greph-text</artifactId>
      <version>${greph.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.greph</groupId>
      <artifactId>greph-grammars</artifactId>
      <version>${greph.version}</version>
      <classifier>python</classifier>
    </dependency>
  </dependencies>
</project>
