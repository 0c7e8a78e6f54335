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

  <artifactId>greph-text</artifactId>
  <description>The library with only what text search needs. Its classes are those of greph-core.</description>

  <dependencies>
    <dependency>
      <groupId>dev.greph</groupId>
      <artifactId>greph-core</artifactId>
      <version>${project.version}</version>
      <exclusions>
        <exclusion>
          <groupId>dev.greph</groupId>
          <artifactId>greph-formats</artifactId>
        </exclusion>
        <exclusion>
          <groupId>dev.greph</groupId>
          <artifactId>greph-grammars</artifactId>
        </exclusion>
        <exclusion>
          <groupId>dev.greph</groupId>
          <artifactId>greph-tree-sitter</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>dev.greph.text</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
