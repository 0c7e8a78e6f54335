<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>example</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
    <relativePath>parent</relativePath>
  </parent>
  <artifactId>parent-beside</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>parent</module>
    <module>fixtures</module>
    <module>user</module>
  </modules>
</project>
