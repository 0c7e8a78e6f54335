<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>example</groupId>
    <artifactId>lombok</artifactId>
    <version>1</version>
  </parent>
  <artifactId>shop</artifactId>

  <dependencies>
    <dependency>
      <groupId>example</groupId>
      <artifactId>model</artifactId>
      <version>1</version>
    </dependency>
  </dependencies>
</project>
