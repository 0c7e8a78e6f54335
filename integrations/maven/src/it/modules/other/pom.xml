<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>example</groupId>
    <artifactId>modules</artifactId>
    <version>1</version>
  </parent>
  <artifactId>other</artifactId>

  <!-- A dependency of its own makes Maven load the plugin, and so its native parsers, a second time. -->
  <build>
    <plugins>
      <plugin>
        <groupId>dev.greph</groupId>
        <artifactId>greph-maven-plugin</artifactId>
        <dependencies>
          <dependency>
            <groupId>dev.greph</groupId>
            <artifactId>greph-core</artifactId>
            <version>@project.version@</version>
          </dependency>
        </dependencies>
      </plugin>
    </plugins>
  </build>
</project>
