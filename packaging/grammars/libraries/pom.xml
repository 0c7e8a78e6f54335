<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.greph</groupId>
    <artifactId>greph-grammars-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>greph-grammars</artifactId>
  <description>The native libraries of all grammars, or with a language as the classifier, of that one</description>

  <dependencies>
    <dependency>
      <groupId>dev.greph</groupId>
      <artifactId>greph-tree-sitter</artifactId>
      <version>${project.version}</version>
    </dependency>

    <!-- Only the build uses it. -->
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- This makes the jar the module's artifact, early enough for "mvn compile" of the core. The next step fills it. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>default-jar</id>
            <phase>compile</phase>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>pack-grammars</id>
            <phase>compile</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-cp</argument>
                <classpath/>
                <argument>${project.basedir}/src/build/java/GrammarPacker.java</argument>
                <argument>${project.build.directory}/${project.build.finalName}.jar</argument>
                <argument>${project.basedir}/../NOTICE.txt</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The single grammars. A launcher's build leaves them out, with -Dgreph.bare. -->
    <profile>
      <id>distribution</id>
      <activation>
        <property>
          <name>!greph.bare</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>build-helper-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>attach-artifact</goal>
                </goals>
                <configuration>
                  <artifacts>
                    <artifact><file>target/bash.jar</file><classifier>bash</classifier></artifact>
                    <artifact><file>target/c.jar</file><classifier>c</classifier></artifact>
                    <artifact><file>target/csharp.jar</file><classifier>csharp</classifier></artifact>
                    <artifact><file>target/cpp.jar</file><classifier>cpp</classifier></artifact>
                    <artifact><file>target/css.jar</file><classifier>css</classifier></artifact>
                    <artifact><file>target/elixir.jar</file><classifier>elixir</classifier></artifact>
                    <artifact><file>target/go.jar</file><classifier>go</classifier></artifact>
                    <artifact><file>target/haskell.jar</file><classifier>haskell</classifier></artifact>
                    <artifact><file>target/html.jar</file><classifier>html</classifier></artifact>
                    <artifact><file>target/java.jar</file><classifier>java</classifier></artifact>
                    <artifact><file>target/javascript.jar</file><classifier>javascript</classifier></artifact>
                    <artifact><file>target/json.jar</file><classifier>json</classifier></artifact>
                    <artifact><file>target/kotlin.jar</file><classifier>kotlin</classifier></artifact>
                    <artifact><file>target/php.jar</file><classifier>php</classifier></artifact>
                    <artifact><file>target/python.jar</file><classifier>python</classifier></artifact>
                    <artifact><file>target/ruby.jar</file><classifier>ruby</classifier></artifact>
                    <artifact><file>target/rust.jar</file><classifier>rust</classifier></artifact>
                    <artifact><file>target/scala.jar</file><classifier>scala</classifier></artifact>
                    <artifact><file>target/swift.jar</file><classifier>swift</classifier></artifact>
                    <artifact><file>target/tsx.jar</file><classifier>tsx</classifier></artifact>
                    <artifact><file>target/typescript.jar</file><classifier>typescript</classifier></artifact>
                    <artifact><file>target/yaml.jar</file><classifier>yaml</classifier></artifact>
                  </artifacts>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
