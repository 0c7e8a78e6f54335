<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.greph</groupId>
    <artifactId>greph-grammars-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>greph-tree-sitter</artifactId>
  <description>tree-sitter's runtime, its Java binding, the small class that loads each grammar, and some grammars' names</description>

  <build>
    <resources>
      <resource>
        <directory>..</directory>
        <includes>
          <include>NOTICE.txt</include>
        </includes>
        <targetPath>META-INF</targetPath>
      </resource>
      <!-- The core reads the runtime's structs directly, and only if this says that their layout is the one it knows. -->
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack-dependencies</goal>
            </goals>
            <configuration>
              <includeGroupIds>io.github.bonede</includeGroupIds>
              <includes>org/**,lib/*-tree-sitter.*</includes>
              <outputDirectory>${project.build.outputDirectory}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>symbol-tables</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <classpathScope>compile</classpathScope>
              <sourceRoot>${project.build.directory}/generated-sources/symbols</sourceRoot>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>--enable-native-access=ALL-UNNAMED</argument>
                <argument>-Dtree-sitter-lib=${project.build.directory}/native</argument>
                <argument>-cp</argument>
                <classpath/>
                <argument>${project.basedir}/src/build/java/SymbolWriter.java</argument>
                <argument>${project.build.directory}/generated-sources/symbols</argument>
                <!-- The languages for which Greph has a parser of its own. -->
                <argument>go</argument>
                <argument>java</argument>
                <argument>javascript</argument>
                <argument>python</argument>
                <argument>tsx</argument>
                <argument>typescript</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>dev.greph.treesitter</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
