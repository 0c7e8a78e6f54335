<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>example</groupId>
    <artifactId>consumers</artifactId>
    <version>1</version>
  </parent>

  <artifactId>text</artifactId>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>dev.greph</groupId>
      <artifactId>greph-text</artifactId>
      <version>${greph.version}</version>
    </dependency>
  </dependencies>
</project>
