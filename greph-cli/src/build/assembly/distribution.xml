<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>distribution</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>

  <!-- The launchers are copies, since a zip's links do not survive on Windows. -->
  <files>
    <file><source>../bin/greph-launcher</source><destName>bin/greph</destName><fileMode>0755</fileMode></file>
    <file><source>../bin/greph-launcher</source><destName>bin/greph-index</destName><fileMode>0755</fileMode></file>
    <file><source>../bin/greph-launcher</source><destName>bin/rg</destName><fileMode>0755</fileMode></file>
    <file><source>../bin/greph-launcher</source><destName>bin/grep</destName><fileMode>0755</fileMode></file>
    <file><source>../bin/greph-launcher</source><destName>bin/sg</destName><fileMode>0755</fileMode></file>
    <file><source>../bin/greph-launcher</source><destName>bin/ast-grep</destName><fileMode>0755</fileMode></file>
    <file><source>src/dist/launcher.cmd</source><destName>bin/greph.cmd</destName><fileMode>0644</fileMode></file>
    <file><source>src/dist/launcher.cmd</source><destName>bin/greph-index.cmd</destName><fileMode>0644</fileMode></file>
    <file><source>src/dist/launcher.cmd</source><destName>bin/rg.cmd</destName><fileMode>0644</fileMode></file>
    <file><source>src/dist/launcher.cmd</source><destName>bin/grep.cmd</destName><fileMode>0644</fileMode></file>
    <file><source>src/dist/launcher.cmd</source><destName>bin/sg.cmd</destName><fileMode>0644</fileMode></file>
    <file><source>src/dist/launcher.cmd</source><destName>bin/ast-grep.cmd</destName><fileMode>0644</fileMode></file>
    <!-- In bin/ it would shadow the system's install. -->
    <file><source>../bin/install</source><fileMode>0755</fileMode></file>
    <file><source>../LICENSE</source><fileMode>0644</fileMode></file>
  </files>

  <!-- Modes are spelled out so that the builder's umask leaves no trace. -->
  <fileSets>
    <fileSet>
      <directory>../bin/launcher</directory>
      <outputDirectory>bin/launcher</outputDirectory>
      <includes>
        <include>*.bash</include>
        <include>*.json</include>
      </includes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
    <fileSet>
      <directory>target/lib</directory>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
    <fileSet>
      <directory>target/share</directory>
      <outputDirectory>share</outputDirectory>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
    <fileSet>
      <directory>src/dist</directory>
      <outputDirectory>/</outputDirectory>
      <excludes>
        <exclude>launcher.cmd</exclude>
      </excludes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
</assembly>
