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

  <artifactId>greph-consumers</artifactId>
  <description>Tests that use the installed artifacts as a user's build would</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <!-- The Invoker plugin installs these in the local repository. -->
  <dependencies>
    <dependency>
      <groupId>dev.greph</groupId>
      <artifactId>greph-core</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.greph</groupId>
      <artifactId>greph-text</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Builds src/it/consumers for ConsumerIT to run. -->
    <profile>
      <id>checks</id>
      <dependencies>
        <!-- The plugin's tests install the same artifacts, so a parallel build must not run both modules at once. -->
        <dependency>
          <groupId>dev.greph</groupId>
          <artifactId>greph-maven-plugin</artifactId>
          <version>${project.version}</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>dev.greph</groupId>
          <artifactId>greph-core</artifactId>
          <version>${project.version}</version>
          <classifier>sources</classifier>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>dev.greph</groupId>
          <artifactId>greph-core</artifactId>
          <version>${project.version}</version>
          <classifier>javadoc</classifier>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>dev.greph</groupId>
          <artifactId>greph-grammars</artifactId>
          <version>${project.version}</version>
          <classifier>python</classifier>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-invoker-plugin</artifactId>
            <configuration>
              <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
              <scope>test</scope>
              <skipInvocation>${skipTests}</skipInvocation>
              <skipInstallation>${skipTests}</skipInstallation>
              <streamLogsOnFailures>true</streamLogsOnFailures>
              <mavenOpts>${greph.host.jvm}</mavenOpts>
              <goals>
                <goal>package</goal>
              </goals>
            </configuration>
            <executions>
              <execution>
                <phase>pre-integration-test</phase>
                <goals>
                  <goal>install</goal>
                  <goal>run</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
